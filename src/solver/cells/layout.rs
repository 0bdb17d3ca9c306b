//! What never changes during a search: the rules, and where each card started.
//!
//! A card can only be put on a card that it builds on, which is its *base*. So a column always has
//! some cards that have not moved since the start, which are *buried*, and one *run* on top of
//! them. The run's highest card is its *lead*, and a card that lies on a base is that base's
//! *child*.

use super::cards::{ByCard, Cards, Code};
use crate::rules::{
    Board, PileId,
    description::{Build, Space, SuitRule},
};

pub const MAX_COLUMNS: usize = 10;

/// A run's lead, and whether it still lies on buried cards. Together these determine all the cards
/// beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head(u8);

impl Head {
    pub const COUNT: usize = 128;
    /// An empty column.
    pub const NONE: Self = Self::on_table(Code::NONE);

    pub const fn on_table(lead: Code) -> Self {
        Self(lead.0 | 64)
    }

    pub fn lead(self) -> Code {
        Code(self.0 & 63)
    }

    pub fn is_on_table(self) -> bool {
        self.0 & 64 != 0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}

/// Where a card of a column started.
#[derive(Clone, Copy)]
pub struct Origin {
    pub column: u8,
    /// How many cards lay beneath it.
    pub depth: u8,
    /// The card directly beneath it, or [`Code::NONE`].
    pub under: Code,
    pub head: Head,
    /// The cards of its run, from the lead up to this card.
    pub run: Cards,
}

pub struct Layout {
    pub columns: usize,
    pub cells: u8,
    /// Whether columns build in alternate colours. If not, they build in suit.
    pub alternates: bool,
    /// The cards that may fill an empty column.
    pub fillers: Cards,
    pub origins: ByCard<Origin>,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let game = &rules.description().columns;
        let nowhere =
            Origin { column: 0, depth: 0, under: Code::NONE, head: Head::NONE, run: Cards::NONE };
        let mut layout = Self {
            columns: rules.columns().into(),
            cells: rules.cells(),
            alternates: game.build == Build::Down(SuitRule::AlternateColours),
            fillers: match game.space {
                Space::AnyCard => Cards::DECK,
                Space::King | Space::LastRank => Cards::KINGS,
                Space::Nothing => Cards::NONE,
            },
            origins: ByCard::filled(nowhere),
        };
        for column in 0..rules.columns() {
            let mut under = Code::NONE;
            for (depth, &card) in (0..).zip(board.pile(PileId::Column(column))) {
                let card = Code::of(card);
                let (head, run) = if depth == 0 {
                    (Head::on_table(card), card.set())
                } else if layout.bases(card).has(under) {
                    (layout.origins[under].head, layout.origins[under].run | card.set())
                } else {
                    (Head(card.0), card.set())
                };
                layout.origins[card] = Origin { column, depth, under, head, run };
                under = card;
            }
        }
        layout
    }

    /// The card that a run's lead lies on, or [`Code::NONE`].
    pub fn floor(&self, head: Head) -> Code {
        if head.is_on_table() { Code::NONE } else { self.origins[head.lead()].under }
    }

    /// One of the cards that a card builds on. With alternate colours, its twin is the other.
    pub fn first_base(&self, card: Code) -> Code {
        Code((card.0 + 4) ^ (2 * u8::from(self.alternates)))
    }

    /// The card whose first base this is.
    pub fn first_child(&self, base: Code) -> Code {
        Code((base.0 - 4) ^ (2 * u8::from(self.alternates)))
    }

    /// The cards that a card builds on.
    pub fn bases(&self, card: Code) -> Cards {
        let base = self.first_base(card);
        base.set() | base.twin().set().when(self.alternates)
    }

    /// The cards that any of these build on.
    pub fn all_bases(&self, children: Cards) -> Cards {
        self.partners(Cards(children.0 << 4))
    }

    /// The cards that build on any of these.
    pub fn children(&self, bases: Cards) -> Cards {
        self.partners(bases.lowered())
    }

    /// The same ranks, in the suits that may join these in a run.
    fn partners(&self, cards: Cards) -> Cards {
        if self.alternates { (cards | cards.twins()).recoloured() } else { cards }
    }
}
