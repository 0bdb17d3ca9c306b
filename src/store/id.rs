//! Random ids for games and windows.

use chrono::Utc;
use serde::{Deserialize, Serialize};

/// A random number that identifies a game or a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Id(u64);

impl Id {
    pub(super) fn random() -> Self {
        Self(getrandom::u64().unwrap_or_else(|_| Utc::now().timestamp_micros().unsigned_abs()))
    }
}
