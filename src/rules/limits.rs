//! The limits on a game's size, and the values that its options may have.

use std::ops::RangeInclusive;

pub(crate) const MOST_DECKS: u8 = 2;
pub(crate) const MOST_CARDS: usize = 52 * MOST_DECKS as usize;
pub(crate) const MOST_COLUMNS: u8 = 18;
pub(crate) const MOST_PLACES: u8 = 40;
pub(crate) const MOST_RESERVES: u8 = 10;
/// The most places and cells, with a stock, a waste and eight foundations.
pub(crate) const MOST_PILES: usize = MOST_PLACES as usize + *CELLS.end() as usize + 2 + 8;

pub(crate) const CELLS: RangeInclusive<u8> = 0..=10;
/// The numbers of columns that a player may choose, in a game with that option.
pub(crate) const ADJUSTABLE_COLUMNS: RangeInclusive<u8> = 4..=10;
pub(crate) const PASSES: RangeInclusive<u8> = 1..=99;
pub(crate) const SUITS: [u8; 3] = [1, 2, 4];
