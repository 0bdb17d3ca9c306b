//! The places where cards lie.

use std::fmt;

use super::Suit;

/// One pile of a game. Numbers count from 0, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum PileId {
    /// A column of the tableau.
    Column(u8),
    /// A free cell.
    Cell(u8),
    /// A pile of the reserve. Nothing goes back there.
    Reserve(u8),
    /// The cards that are not dealt yet.
    Stock,
    /// The cards drawn from the stock.
    Waste,
    /// The foundation that builds up from the ace.
    Foundation(Suit),
    /// Bisley's second foundation, which builds down from the king.
    KingFoundation(Suit),
    /// A suit's other foundation, in a game with two decks.
    SecondFoundation(Suit),
    /// The place of one card in an overlapping layout, such as a pyramid. Places are numbered row
    /// by row from the top.
    Place(u8),
    /// A foundation that holds a whole run, as in Spider.
    FinishedRun(u8),
    /// The only foundation of a game that does not sort its cards by suit, such as Golf.
    Discard,
}

impl PileId {
    /// Whether this is a foundation of any kind.
    pub fn is_home(self) -> bool {
        self.suit().is_some() || matches!(self, Self::FinishedRun(_) | Self::Discard)
    }

    /// Whether this is a column.
    pub fn is_column(self) -> bool {
        matches!(self, Self::Column(_))
    }

    /// Whether this is a free cell.
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }

    /// Whether this is a column or a place.
    pub(crate) fn is_tableau(self) -> bool {
        matches!(self, Self::Column(_) | Self::Place(_))
    }

    /// The suit that this pile collects, if it is the foundation of one.
    pub(crate) fn suit(self) -> Option<Suit> {
        match self {
            Self::Foundation(suit) | Self::KingFoundation(suit) | Self::SecondFoundation(suit) => {
                Some(suit)
            }
            _ => None,
        }
    }

    /// Every foundation that a game may have for a suit.
    pub(crate) fn foundations_of(suit: Suit) -> [Self; 3] {
        [Self::Foundation(suit), Self::KingFoundation(suit), Self::SecondFoundation(suit)]
    }

    /// How many kinds of pile there are.
    pub(super) const KINDS: usize = 11;

    /// An index for the kind of pile, and the pile's number among those of its kind.
    pub(super) fn kind_and_number(self) -> (usize, u8) {
        match self {
            Self::Column(number) => (0, number),
            Self::Cell(number) => (1, number),
            Self::Reserve(number) => (2, number),
            Self::Stock => (3, 0),
            Self::Waste => (4, 0),
            Self::Foundation(suit) => (5, suit.place() as u8),
            Self::KingFoundation(suit) => (6, suit.place() as u8),
            Self::SecondFoundation(suit) => (7, suit.place() as u8),
            Self::Place(number) => (8, number),
            Self::FinishedRun(number) => (9, number),
            Self::Discard => (10, 0),
        }
    }
}

impl fmt::Display for PileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Column(index) => write!(f, "column {}", u16::from(index) + 1),
            Self::Cell(index) => write!(f, "free cell {}", u16::from(index) + 1),
            Self::Reserve(index) => write!(f, "reserve {}", u16::from(index) + 1),
            Self::Place(index) => write!(f, "place {}", u16::from(index) + 1),
            Self::FinishedRun(index) => write!(f, "finished run {}", u16::from(index) + 1),
            Self::Discard => f.write_str("the discard pile"),
            Self::SecondFoundation(suit) => write!(f, "the second {} foundation", suit.name()),
            Self::Stock => f.write_str("the stock"),
            Self::Waste => f.write_str("the waste"),
            Self::Foundation(suit) => write!(f, "the {} foundation", suit.name()),
            Self::KingFoundation(suit) => write!(f, "the {} king foundation", suit.name()),
        }
    }
}
