//! A move.

use super::PileId;

/// Cards going from the top of one pile to another.
///
/// A draw is a move from the stock to the waste, and turning the waste over is the opposite one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the cards are.
    pub from: PileId,
    /// Where they go.
    pub to: PileId,
    /// How many go.
    pub count: usize,
}

impl Move {
    /// A move of `count` cards.
    pub fn new(from: PileId, to: PileId, count: usize) -> Self {
        Self { from, to, count }
    }

    /// A move of one card.
    pub fn single(from: PileId, to: PileId) -> Self {
        Self::new(from, to, 1)
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn reversed(self) -> Self {
        Self::new(self.to, self.from, self.count)
    }
}
