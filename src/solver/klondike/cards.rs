//! Sets of cards as bits, in the order of [`Card::all`](crate::rules::Card::all).
//!
//! A rank is four bits, so a shift by [`RANK`] moves a whole set up or down by one rank. The suits
//! run black, red, red, black, so flipping either low bit of a card's index changes its colour.

pub use crate::solver::bits::{bit, each, has};

/// A bit for each card.
pub type Cards = u64;
/// The index of a card's bit.
pub type Index = u8;

pub const RANK: u8 = 4;
pub const DECK: Cards = (1 << 52) - 1;
pub const ACES: Cards = ranks_to(1);
pub const KINGS: Cards = DECK & !ranks_to(12);
const CLUBS: Cards = DECK / ACES;

/// The cards of the lowest `count` ranks.
pub const fn ranks_to(count: u8) -> Cards {
    (1 << (count * RANK)) - 1
}

/// The cards of a lower rank than this one.
pub const fn lower_than(card: Index) -> Cards {
    ranks_to(card / RANK)
}

pub const fn suit_of(card: Index) -> Cards {
    CLUBS << (card % RANK)
}

pub fn first(cards: Cards) -> Option<Index> {
    (cards != 0).then(|| cards.trailing_zeros() as Index)
}

pub fn count(cards: Cards) -> u8 {
    cards.count_ones() as u8
}

/// Each card replaced by one of the same rank and the other colour.
pub const fn recoloured(cards: Cards) -> Cards {
    const EVEN: Cards = CLUBS * 0b0101;
    (cards & EVEN) << 1 | (cards >> 1) & EVEN
}

/// Each card replaced by its twin, which has the same rank and colour.
pub const fn twins(cards: Cards) -> Cards {
    const LOW: Cards = CLUBS * 0b0011;
    recoloured((cards & LOW) << 2 | (cards >> 2) & LOW)
}

/// The pairs of twins of which the set has at least one.
pub const fn either_twin(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// The pairs of twins of which the set has both.
pub const fn both_twins(cards: Cards) -> Cards {
    cards & twins(cards)
}
