//! The table: the cards, the hand that moves them, and the picture that catches up with the rules.

mod cards;
mod cascade;
mod cursor;
mod furniture;
mod ghost;
mod hand;
mod highlight;
mod motion;
mod show;
mod sprites;

use bevy::prelude::*;

pub(super) use cards::{Card, Landed, Pile, Position};
pub(super) use cascade::Celebration;
pub(super) use furniture::Marker;
pub(super) use hand::{Hand, Handled, Hands, Manner, has_digit_shortcuts};
pub(super) use motion::Stillness;
#[cfg(test)]
pub(super) use {cascade::Trail, ghost::Ghost, highlight::Highlights, show::Show};

/// Heights on the table, from the bottom. Each leaves room for a whole deck.
mod layer {
    pub const FELT: f32 = -3.0;
    pub const MARKERS: f32 = -2.0;
    pub const UNDER_PILES: f32 = -1.0;
    pub const BADGES: f32 = 60.0;
    pub const TRAILS: f32 = 70.0;
    pub const AIRBORNE: f32 = 200.0;
    pub const GHOST: f32 = 300.0;
    pub const HELD: f32 = 400.0;
    pub const CURSOR: f32 = 500.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hand::plugin,
        show::plugin,
        cards::plugin,
        sprites::plugin,
        highlight::plugin,
        motion::plugin,
        furniture::plugin,
        cursor::plugin,
        ghost::plugin,
        cascade::plugin,
    ));
}
