//! Reads a deal number from pasted text.

use crate::rules::DealNumber;

/// No pasted number is longer, however it is spaced.
const LONGEST_PASTE: usize = 64;

/// A number, or a title such as `FreeCell #617`.
pub fn pasted_deal(text: &str) -> Option<DealNumber> {
    text.rsplit('#').next().filter(|_| text.len() <= LONGEST_PASTE)?.parse().ok()
}
