//! The number of columns that a board should have.

use crate::rules::Rules;

/// What is known of the game before its board is read.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    pub rules: Rules,
    /// Whether the board must have as many columns as `rules`. If not, that number is only a guess.
    pub is_fixed: bool,
}

impl Expected {
    pub fn columns(self) -> usize {
        self.rules.columns().into()
    }
}
