//! A card in one byte.

use crate::rules::Card;

/// A set of faces, with a bit for each index of [`Card::all`].
pub type Faces = u64;

/// The size of a table that has an entry for every face, and for the two that are no card's.
pub const FACES: usize = 64;

const FACE: u8 = FACES as u8 - 1;
const FACE_DOWN: u8 = 0x40;
/// This bit is not part of a position's key.
pub const UNMOVED: u8 = 0x80;

/// A card's face, whether it is face down, and whether it still lies where the search found it.
/// Two copies of a face are the same card here, so the search never tries both ways round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedCard(u8);

impl PackedCard {
    /// A card that the player has not seen. It builds on nothing and goes nowhere.
    pub const UNKNOWN: Self = Self(52);
    /// What an empty cell holds.
    pub const NONE: Self = Self(53);

    pub fn new(card: Card) -> Self {
        Self(card.index() as u8)
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    pub fn face(self) -> usize {
        (self.0 & FACE).into()
    }

    pub fn bit(self) -> Faces {
        1 << self.face()
    }

    pub fn is_in(self, faces: Faces) -> bool {
        faces & self.bit() != 0
    }

    pub fn suit(self) -> usize {
        self.face() % 4
    }

    pub fn is_unknown(self) -> bool {
        self.face() == Self::UNKNOWN.face()
    }

    /// The card itself, which must be known.
    pub fn unpacked(self) -> Card {
        Card::with_index(self.0 & FACE)
    }

    pub fn is_face_down(self) -> bool {
        self.0 & FACE_DOWN != 0
    }

    pub fn face_down(self) -> Self {
        Self(self.0 | FACE_DOWN)
    }

    pub fn face_up(self) -> Self {
        Self(self.0 & !FACE_DOWN)
    }

    pub fn is_unmoved(self) -> bool {
        self.0 & UNMOVED != 0
    }

    pub fn unmoved(self) -> Self {
        Self(self.0 | UNMOVED)
    }

    pub fn moved(self) -> Self {
        Self(self.0 & !UNMOVED)
    }
}
