//! A position without the order of its columns and cells.

use std::{
    hash::{Hash, Hasher},
    num::NonZeroU8,
};

use super::{
    Board, PileId,
    description::Stock,
    limits::{MOST_CARDS, MOST_COLUMNS},
};

/// What each card lies on, and whether it is face down. Two boards with the same shape differ only
/// in the order of their columns and cells, and only where that order cannot change the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// For each card, the id of the card under it, or a larger number for the kind of its pile.
    under: [u8; MOST_CARDS],
    /// Each column's bottom card, in games whose stock deals to the columns in order.
    bottoms: [Option<NonZeroU8>; MOST_COLUMNS as usize],
    card_count: u8,
    pass: u8,
}

const FACE_DOWN: u8 = 0x80;

impl Shape {
    /// How many cards lie on something else in the other shape.
    pub(crate) fn differences(&self, other: &Self) -> usize {
        self.cards().iter().zip(&other.under).filter(|(own, others)| own != others).count()
    }

    fn cards(&self) -> &[u8] {
        &self.under[..self.card_count.into()]
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.cards());
    }
}

impl Board {
    pub(crate) fn shape(&self) -> Shape {
        let mut under = [0; MOST_CARDS];
        for pile in self.rules().piles() {
            let mut base = (MOST_CARDS + pile.kind_and_number().0) as u8;
            for &card in self.pile(pile) {
                under[card.id()] = base | if self.is_face_up(card) { 0 } else { FACE_DOWN };
                base = card.id() as u8;
            }
        }
        let mut bottoms = [None; MOST_COLUMNS as usize];
        if let Some(Stock::DealRow { .. } | Stock::Redeal { .. }) = self.rules().description().stock
        {
            for (bottom, column) in bottoms.iter_mut().zip(0..) {
                let card = self.pile(PileId::Column(column)).first();
                *bottom = card.and_then(|card| NonZeroU8::new(card.id() as u8 + 1));
            }
        }
        Shape {
            under,
            bottoms,
            card_count: self.rules().description().card_count() as u8,
            pass: self.pass(),
        }
    }
}
