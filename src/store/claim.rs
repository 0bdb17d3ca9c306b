//! Decides which saves of a game a window's next save may replace.

use super::Stamp;

/// The saves that a window may replace: its own, and the one that it resumed.
///
/// If another window has saved the game since, the stamp has changed, and that save is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    /// The stamp of the window's latest save.
    pub stamp: Stamp,
    resumed: Option<Stamp>,
}

impl Claim {
    pub(super) fn new(resumed: Option<Stamp>) -> Self {
        Self { stamp: Stamp::unclaimed(), resumed }
    }

    /// Advances to the stamp of the next save, and returns the new claim.
    pub(super) fn advance(&mut self) -> Self {
        self.stamp.save += 1;
        *self
    }

    pub(super) fn covers(self, saved: Option<Stamp>) -> bool {
        saved == self.resumed || saved.is_some_and(|saved| saved.window == self.stamp.window)
    }

    pub(super) fn is_of_same_window(self, other: Self) -> bool {
        self.stamp.window == other.stamp.window
    }
}
