//! The games in progress, their clocks, and how they are counted. No Bevy.

use crate::rules::{Rules, Start};

/// The game to open with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    /// The rule set that was played last.
    Resume,
    /// This rule set's game in progress.
    Rules(Rules),
    /// This deal or position.
    Start(Start),
}
