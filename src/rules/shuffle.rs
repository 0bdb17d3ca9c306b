//! The shuffle of Microsoft FreeCell and FreeCell Pro.

use super::Card;

/// The cards in the order that the deal with this number gives them.
pub(super) fn shuffled(mut left: Vec<Card>, number: i64) -> Vec<Card> {
    let (count, mut state) = (left.len(), number as u32);
    let deal_one = |_| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = (state >> 16) as usize;
        let draw = match number >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        };
        left.swap_remove(draw % left.len())
    };
    (0..count).map(deal_one).collect()
}
