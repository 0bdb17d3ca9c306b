//! Measures the index that a deck has in its own pictures.

use std::collections::HashMap;

use glam::{IVec2, UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{Rgba, art::Art};
use crate::rules::{Card, Rank, Suit};

/// The width at which the pictures are compared, in pixels.
const WIDTH: i32 = 160;
/// A shape that is this many pixels out of place still counts as the same shape.
const SLACK: i32 = 1;
/// Two pixels differ if one of their channels differs by more than this.
const TOLERANCE: u8 = 90;
/// The size of a usual suit symbol in an index, in card widths.
const SYMBOL: f32 = 0.13;

/// What the layout needs to know about a deck's own index. Lengths are in card widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnIndex {
    /// How much of a card must show for its suit to be seen, from its top left corner.
    pub suit_reach: Vec2,
    /// The place of a blank row just below the index, if the index is a strip across the top.
    pub blank_row: Option<f32>,
}

impl OwnIndex {
    pub(super) fn measure(faces: &HashMap<Card, Art>, card_height: f32) -> Self {
        let size: UVec2 = (Vec2::new(1.0, card_height) * WIDTH as f32).as_uvec2();
        let picture = |number, suit| {
            let rank = Rank::new(number).expect("these are ranks");
            faces[&Card::new(rank, suit)].card(size, Rgba::BLACK)
        };
        // An ace may have ornaments above its suit, and another card may have pips there.
        let reaches = [1, 2, 9]
            .map(|rank| suit_reach(&picture(rank, Suit::Hearts), &picture(rank, Suit::Diamonds)));
        let suit_reach = reaches.into_iter().fold(Vec2::ZERO, |a, b| if b.y > a.y { b } else { a });
        let [first, last] =
            [-0.4, 0.8].map(|by| ((suit_reach.y + by * SYMBOL) * WIDTH as f32) as u32);
        let mut rows: Vec<u32> = (first..last).collect();
        for (rank, suit) in [(10, Suit::Spades), (12, Suit::Hearts), (13, Suit::Clubs)] {
            if !rows.is_empty() {
                let face = picture(rank, suit);
                rows.retain(|&row| is_blank(&face, row));
            }
        }
        let is_one_gap = rows.len() >= 3 && rows[rows.len() - 1] - rows[0] < rows.len() as u32;
        let blank_row = is_one_gap.then(|| rows[rows.len() / 2] as f32 / WIDTH as f32);
        Self { suit_reach, blank_row }
    }
}

/// Whether a row has one colour between the card's edges.
fn is_blank(face: &Pixmap, row: u32) -> bool {
    let (edge, middle) = (face.width() / 20, face.pixel(face.width() / 2, row));
    middle.is_some() && (edge..face.width() - edge).all(|x| face.pixel(x, row) == middle)
}

/// Two red cards of one rank differ only in their suit symbols. So the place nearest the top at which
/// they differ is the symbol that a buried card shows first. Returns that symbol's bottom right corner.
fn suit_reach(hearts: &Pixmap, diamonds: &Pixmap) -> Vec2 {
    let whole = Vec2::new(1.0, hearts.height() as f32 / WIDTH as f32);
    let differences = |y: i32| -> Vec<i32> {
        let differs = |&x: &i32| {
            let at = IVec2::new(x, y);
            is_missing(hearts, diamonds, at) || is_missing(diamonds, hearts, at)
        };
        (0..WIDTH).filter(differs).collect()
    };
    let first =
        (0..hearts.height() as i32).map(|y| (y, differences(y))).find(|row| row.1.len() >= 3);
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
