//! What never changes during a search: the rules, and how the cards lay at the start.

use super::{
    cards::{Cards, Index, RANK, bit, count, lower_than, suit_of},
    family::Family,
};
use crate::rules::{Board, PileId};

/// One of the two cards that a card may be built on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Parent {
    First,
    Second,
}

pub struct Layout {
    pub family: Family,
    pub columns: u8,
    pub cells: u8,
    /// The cards in a draw, or 0 with no stock.
    pub draw: u8,
    /// Whether a card may come back off a foundation.
    pub take_back: bool,
    /// The cards of the reserve, or of the stock and the waste.
    pub spare: Cards,
    /// The cards of the waste and the stock, in the order in which they are drawn.
    pub talon: Vec<Index>,
    /// The card directly under each card of a column.
    pub under: [Option<Index>; 52],
    /// All the cards under each card of a column, or drawn before each card of the stock.
    pub beneath: [Cards; 52],
    /// How many cards lie under each card of a column.
    pub depth: [u8; 52],
    /// The cards that must move aside before they can go home.
    pub in_the_way: Cards,
    /// The cards that lie over one of a lower rank.
    pub over_lower: Cards,
}

impl Layout {
    pub fn new(board: &Board, family: Family) -> Self {
        let rules = board.rules();
        let mut layout = Self {
            family,
            columns: rules.columns(),
            cells: rules.cells(),
            draw: rules.draw(),
            take_back: rules.take_back(),
            spare: 0,
            talon: Vec::new(),
            under: [None; 52],
            beneath: [0; 52],
            depth: [0; 52],
            in_the_way: 0,
            over_lower: 0,
        };
        let indices = |pile| board.pile(pile).iter().map(|card| card.index() as Index);
        for card in indices(PileId::Waste).chain(indices(PileId::Stock).rev()) {
            layout.beneath[usize::from(card)] = layout.spare;
            layout.spare |= bit(card);
            layout.talon.push(card);
        }
        for pile in rules.piles() {
            match pile {
                PileId::Column(_) => layout.add_column(indices(pile)),
                PileId::Reserve(_) => indices(pile).for_each(|card| layout.spare |= bit(card)),
                _ => {}
            }
        }
        layout
    }

    fn add_column(&mut self, cards: impl Iterator<Item = Index>) {
        let (mut under, mut beneath) = (None, 0);
        for card in cards {
            self.under[usize::from(card)] = under;
            self.beneath[usize::from(card)] = beneath;
            self.depth[usize::from(card)] = count(beneath);
            self.in_the_way |= Cards::from(self.blocks(card, beneath)) << card;
            self.over_lower |= Cards::from(beneath & lower_than(card) != 0) << card;
            (under, beneath) = (Some(card), beneath | bit(card));
        }
    }

    /// Whether a card cannot go home while it covers these.
    fn blocks(&self, card: Index, beneath: Cards) -> bool {
        let own = beneath & suit_of(card);
        let lower = own & lower_than(card);
        lower != 0 && (!self.family.has_king_foundations() || lower != own)
    }

    /// The card that `card` can be built on. If there is none, the index is past the end of the
    /// deck, so no set contains it.
    pub fn parent(&self, card: Index, which: Parent) -> Index {
        match (self.family, which) {
            (Family::Bisley, Parent::First) => card + RANK,
            (Family::Bisley, Parent::Second) => card.wrapping_sub(RANK) % 64,
            (Family::Klondike | Family::Open, Parent::First) => (card + RANK) ^ 1,
            (Family::Klondike | Family::Open, Parent::Second) => (card + RANK) ^ 2,
        }
    }
}
