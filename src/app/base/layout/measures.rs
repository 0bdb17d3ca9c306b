//! The gaps and the size of the rank, which all kinds of layout share. Lengths are in card widths.

use super::Style;
use crate::theme::RANK_HEIGHT;

pub const MARGIN: f32 = 0.085;
pub const LEAST_GAP: f32 = 0.06;
/// The gap between groups of piles, such as the cells and the foundations.
pub const GROUP_GAP: f32 = 0.3;
/// The rank may grow by this much on small cards. A larger `10` would crowd out its suit.
const LARGEST_RANK: f32 = 1.45;
/// The same limit in portrait, where a card shows one large suit in place of its pips.
const LARGEST_PORTRAIT_RANK: f32 = 2.1;
/// Where a table has spare height, the rank is up to this much larger than a readable one.
pub const COMFORTABLE_RANK: f32 = 1.25;

/// The width of `count` cards in a row.
pub fn span(count: usize, gap: f32) -> f32 {
    (count as f32 * (1.0 + gap) - gap).max(0.0)
}

/// The height of the rank on a card of this width. It is as near to `readable` as the card allows.
pub fn rank_height(width: f32, readable: f32, style: Style) -> f32 {
    let (usual, size) = (width * RANK_HEIGHT, style.index_size);
    let largest = if style.is_portrait { LARGEST_PORTRAIT_RANK } else { LARGEST_RANK };
    (readable * size).clamp(usual * size, usual * largest.max(size)).round()
}
