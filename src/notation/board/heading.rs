//! The labelled lines that hold everything but the columns.

use crate::rules::{PileId, Rules, description::BaseRank};

/// The kind of piles that a labelled line lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Foundations,
    KingFoundations,
    /// The second deck's cards of each suit.
    SecondFoundations,
    /// The rank that the foundations start with, where the deal sets it.
    Base,
    /// The pass through the stock, where the passes are limited.
    Pass,
    Cells,
    Reserve,
    Stock,
    /// The stock as PySolFC lists it, with the card that is drawn next first.
    Talon,
    Waste,
}

impl Heading {
    /// The headings that we write, in the order that we write them.
    pub const WRITTEN: [Self; 9] = [
        Self::Base,
        Self::Pass,
        Self::Foundations,
        Self::SecondFoundations,
        Self::KingFoundations,
        Self::Cells,
        Self::Reserve,
        Self::Stock,
        Self::Waste,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Foundations => "Foundations",
            Self::KingFoundations => "Kings",
            Self::SecondFoundations => "Second foundations",
            Self::Base => "Base",
            Self::Pass => "Pass",
            Self::Cells => "Freecells",
            Self::Reserve => "Reserve",
            Self::Stock => "Stock",
            Self::Talon => "Talon",
            Self::Waste => "Waste",
        }
    }

    /// Reads a label. Case, spaces and a plural ending do not matter.
    pub fn read(label: &str) -> Option<Self> {
        let label = label.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        Some(match label.strip_suffix('s').unwrap_or(&label) {
            "foundation" | "found" | "deck" => Self::Foundations,
            "king" | "kingfoundation" => Self::KingFoundations,
            "freecell" | "fc" | "cell" => Self::Cells,
            "secondfoundation" => Self::SecondFoundations,
            "base" | "baserank" => Self::Base,
            "pas" | "passe" => Self::Pass,
            "discard" => Self::Foundations,
            "reserve" => Self::Reserve,
            "stock" => Self::Stock,
            "talon" => Self::Talon,
            "waste" => Self::Waste,
            _ => return None,
        })
    }

    /// The heading that we write for the same piles.
    pub fn usual(self) -> Self {
        if self == Self::Talon { Self::Stock } else { self }
    }

    /// Whether a board of this game may have this line.
    pub fn is_in(self, rules: Rules) -> bool {
        let game = rules.description();
        match self {
            Self::Base => game.base_rank() == Some(BaseRank::Deal),
            Self::Pass => rules.passes().is_some(),
            Self::SecondFoundations => game.decks == 2 && game.base_rank().is_some(),
            _ => self.piles(rules).next().is_some(),
        }
    }

    /// The line's piles in this game, from left to right.
    pub fn piles(self, rules: Rules) -> impl Iterator<Item = PileId> {
        rules.piles().filter(move |pile| {
            matches!(
                (self, pile),
                (
                    Self::Foundations,
                    PileId::Foundation(_) | PileId::FinishedRun(_) | PileId::Discard
                ) | (Self::SecondFoundations, PileId::SecondFoundation(_))
                    | (Self::KingFoundations, PileId::KingFoundation(_))
                    | (Self::Cells, PileId::Cell(_))
                    | (Self::Reserve, PileId::Reserve(_))
                    | (Self::Stock | Self::Talon, PileId::Stock)
                    | (Self::Waste, PileId::Waste)
            )
        })
    }
}

/// A line that lists piles other than columns.
pub(super) struct Labelled {
    pub heading: Heading,
    pub line: usize,
    /// What follows the colon.
    pub rest: String,
}
