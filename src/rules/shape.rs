//! A position without the order of its columns and cells.

use super::{Board, PileId};

/// What each card lies on, and whether it is face down. Two boards with the same shape differ only
/// in the order of their columns and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape([u8; 52]);

const FACE_DOWN: u8 = 0x80;

impl Shape {
    /// How many cards lie on something else in the other shape.
    pub(crate) fn differences(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|(own, others)| own != others).count()
    }
}

impl Board {
    pub(crate) fn shape(&self) -> Shape {
        let mut under = [0; 52];
        for pile in self.rules().piles() {
            let mut base = 52
                + match pile {
                    PileId::Column(_) => 0,
                    PileId::Cell(_) => 1,
                    PileId::Reserve(_) => 2,
                    PileId::Stock => 3,
                    PileId::Waste => 4,
                    PileId::Foundation(_) => 5,
                    PileId::KingFoundation(_) => 6,
                };
            for &card in self.pile(pile) {
                under[card.index()] = base | if self.is_face_up(card) { 0 } else { FACE_DOWN };
                base = card.index() as u8;
            }
        }
        Shape(under)
    }
}
