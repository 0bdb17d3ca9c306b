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
    /// One of King Albert's reserve cards. Nothing goes back there.
    Reserve(u8),
    /// Klondike's face-down stock.
    Stock,
    /// The cards drawn from the stock.
    Waste,
    /// The foundation that builds up from the ace.
    Foundation(Suit),
    /// Bisley's second foundation, which builds down from the king.
    KingFoundation(Suit),
}

impl PileId {
    /// Whether this is a foundation of either kind.
    pub fn is_home(self) -> bool {
        matches!(self, Self::Foundation(_) | Self::KingFoundation(_))
    }

    /// Whether this is a column.
    pub fn is_column(self) -> bool {
        matches!(self, Self::Column(_))
    }

    /// Whether this is a free cell.
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Cell(_))
    }
}

impl fmt::Display for PileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Column(index) => write!(f, "column {}", u16::from(index) + 1),
            Self::Cell(index) => write!(f, "free cell {}", u16::from(index) + 1),
            Self::Reserve(index) => write!(f, "reserve {}", u16::from(index) + 1),
            Self::Stock => f.write_str("the stock"),
            Self::Waste => f.write_str("the waste"),
            Self::Foundation(suit) => write!(f, "the {} foundation", suit.name()),
            Self::KingFoundation(suit) => write!(f, "the {} king foundation", suit.name()),
        }
    }
}
