//! The number of columns that a board should have.

use crate::rules::Rules;

/// What is known of the game before its board is read.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    pub rules: Rules,
    /// Whether the board must have the columns of `rules`. If not, they are only the most likely.
    pub is_fixed: bool,
}

impl Expected {
    pub fn columns(self) -> usize {
        self.rules.columns().into()
    }
}
