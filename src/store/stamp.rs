//! The identity of one save of a game.

use serde::{Deserialize, Serialize};

use super::Id;

/// Identifies one save of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stamp {
    /// The window that saved it. A window takes a new id each time that it resumes a saved game.
    pub(super) window: Id,
    pub(super) save: u64,
}

impl Stamp {
    /// A stamp that no window has a claim to.
    pub(super) fn unclaimed() -> Self {
        Self { window: Id::random(), save: 0 }
    }
}
