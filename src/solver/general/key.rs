//! A position's key, which is the same for positions that differ only in ways that cannot matter.
//!
//! The key is a fingerprint of 115 bits. Even among a billion positions, the chance that two
//! different ones share a key is less than one in 10^16.

use super::{
    card::{PackedCard, UNMOVED},
    position::{PILES, Position},
    tables::{Pass, Tables},
};
use crate::solver::seen::Key;

/// Two independent hashes. The fingerprints of parts that may come in any order are added up.
#[derive(Clone, Copy, Default)]
struct Fingerprint([u64; 2]);

impl Fingerprint {
    const START: Self = Self([0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344]);

    fn with(self, word: u64) -> Self {
        let mix = |hash: u64, factor: u64| {
            let mixed = (hash ^ word).wrapping_mul(factor);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(factor);
            mixed ^ mixed >> 29
        };
        Self([mix(self.0[0], 0x9e37_79b9_7f4a_7c15), mix(self.0[1], 0xd6e8_feb8_6659_fd93)])
    }

    fn plus(self, other: Self) -> Self {
        Self([self.0[0].wrapping_add(other.0[0]), self.0[1].wrapping_add(other.0[1])])
    }
}

/// The fingerprint of each pile of a position. Its children reuse those of the piles that they
/// share with it.
#[derive(Default)]
pub struct PileKeys([Fingerprint; PILES]);

impl PileKeys {
    pub fn new(position: &Position, tables: &Tables) -> Self {
        let (mut keys, is_ordered) = (Self::default(), position.deals_to_columns(tables));
        for pile in 0..=tables.talon() {
            keys.0[pile] = of_pile(position, tables, pile, is_ordered);
        }
        keys
    }

    /// The key of the position that these are from, or of one that was made from it.
    pub fn key(&self, position: &Position, tables: &Tables) -> Key<2> {
        let (mut sum, is_ordered) = (Fingerprint::default(), position.deals_to_columns(tables));
        for pile in 0..=tables.talon() {
            sum = sum.plus(match position.changed >> pile & 1 {
                0 => self.0[pile],
                _ => of_pile(position, tables, pile, is_ordered),
            });
        }
        for card in position.cells[..tables.cells].iter().filter(|&&it| it != PackedCard::NONE) {
            sum = sum.plus(Fingerprint::START.with(u64::MAX - card.face() as u64));
        }
        // The cards in play tell what is home, but not which of a suit's two ends it went to.
        if tables.game.has_king_foundations() {
            sum = sum.with(u64::from_le_bytes(position.heights));
        }
        let small = [waste_key(position, tables), position.pass, position.discard.face() as u8];
        let rest =
            small.into_iter().fold(position.filled_places, |it, byte| it << 8 | u64::from(byte));
        Key::new(sum.with(rest).0)
    }
}

/// With an endless stock, some sizes of the waste let the draws reach the same cards as none does.
fn waste_key(position: &Position, tables: &Tables) -> u8 {
    let (waste, draw) = (position.waste, tables.rules.draw());
    // The draws are a step of their own in some games, and in the quick pass autoplay can end them.
    let is_like_none = waste > 0
        && tables.rules.has_endless_stock()
        && !tables.game.stock_top_shows()
        && tables.game.pair_rule().is_none()
        && (draw > 1 || tables.pass == Pass::Complete)
        && !position.shows_unknown
        && (waste % draw == 0 || position.stock(tables).is_empty());
    if is_like_none { 0 } else { waste }
}

fn of_pile(position: &Position, tables: &Tables, pile: usize, is_ordered: bool) -> Fingerprint {
    const KEY_BITS: u64 = u64::from_le_bytes([!UNMOVED; 8]);
    let span = position.span(pile);
    let number = if is_ordered || pile >= tables.columns { pile + 1 } else { 0 };
    let mut hash = Fingerprint::START;
    // The first word has six cards, after the pile's number and length.
    let (mut word, mut shift, mut start) = ((number << 8 | span.len()) as u64, 16, span.start);
    loop {
        let cards = position.cards[start..].first_chunk().expect("the array has spare room");
        let count = (span.end - start).min(8 - shift / 8);
        let wanted = KEY_BITS.checked_shr(64 - 8 * count as u32).unwrap_or(0);
        hash =
            hash.with(word | (u64::from_le_bytes(cards.map(PackedCard::byte)) & wanted) << shift);
        (word, shift, start) = (0, 0, start + count);
        if start == span.end {
            return hash;
        }
    }
}
