//! Measures how much of a deck's own picture must show for a card's suit to be seen.
//!
//! The two red aces differ only in their suit symbols. So the place nearest the top at which their
//! pictures differ is the symbol that a buried card shows first.

use glam::{IVec2, UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{Rgba, loaded::PerCard};
use crate::rules::{Card, Rank, Suit};

/// The width at which the pictures are compared, in pixels.
const WIDTH: i32 = 160;
/// A shape that is this many pixels out of place still counts as the same shape.
const SLACK: i32 = 1;
/// Two pixels differ if one of their channels differs by more than this.
const TOLERANCE: u8 = 90;
/// The size of a usual suit symbol in an index, in card widths.
const SYMBOL: f32 = 0.13;

/// The bottom right corner of that symbol, in card widths. It is the card's own corner if the aces
/// look the same.
pub(super) fn measure(faces: &PerCard, card_height: f32) -> Vec2 {
    let whole = Vec2::new(1.0, card_height);
    let size: UVec2 = (whole * WIDTH as f32).as_uvec2();
    let [hearts, diamonds] = [Suit::Hearts, Suit::Diamonds]
        .map(|suit| faces[&Card::new(Rank::ACE, suit)].card(size, Rgba::BLACK));
    let differences = |y: i32| -> Vec<i32> {
        let differs = |&x: &i32| {
            let at = IVec2::new(x, y);
            is_missing(&hearts, &diamonds, at) || is_missing(&diamonds, &hearts, at)
        };
        (0..WIDTH).filter(differs).collect()
    };
    let first = (0..size.y as i32).map(|y| (y, differences(y))).find(|row| row.1.len() >= 3);
    first.map_or(whole, |(top, row)| {
        (IVec2::new(row[0], top).as_vec2() / WIDTH as f32 + SYMBOL).min(whole)
    })
}

/// Whether `other` has no pixel near this place that is like the one in `picture`.
fn is_missing(picture: &Pixmap, other: &Pixmap, at: IVec2) -> bool {
    let on_white = |picture: &Pixmap, at: IVec2| {
        let pixel = picture.pixel(u32::try_from(at.x).ok()?, u32::try_from(at.y).ok()?)?;
        Some([pixel.red(), pixel.green(), pixel.blue()].map(|it| it.saturating_add(!pixel.alpha())))
    };
    let Some(own) = on_white(picture, at) else { return false };
    let near = (-SLACK..=SLACK).flat_map(|x| (-SLACK..=SLACK).map(move |y| at + IVec2::new(x, y)));
    let is_like = |pixel: [u8; 3]| own.iter().zip(pixel).all(|(a, b)| a.abs_diff(b) <= TOLERANCE);
    !near.filter_map(|at| on_white(other, at)).any(is_like)
}
