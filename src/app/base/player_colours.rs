//! The colours that tell players apart. Each is clear on felt and distinct from the others.

use bevy::prelude::*;

use crate::store::Seat;

/// The first four are the colours of a live race's seats, in their order.
pub const PLAYER_COLOURS: [Color; 5] = [
    Color::srgb(0.35, 0.85, 1.0),
    Color::srgb(1.0, 0.45, 0.8),
    Color::srgb(1.0, 1.0, 1.0),
    Color::srgb(1.0, 0.45, 0.25),
    Color::srgb(0.7, 0.55, 1.0),
];

pub fn seat_colour(seat: Seat) -> Color {
    PLAYER_COLOURS[seat as usize]
}
