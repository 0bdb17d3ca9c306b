//! The z coordinates of the things on a table, from the bottom. Each layer of cards has room for
//! two decks.

pub const FELT: f32 = -3.0;
pub const MARKERS: f32 = -2.0;
pub const UNDER_PILES: f32 = -1.0;
pub const BADGES: f32 = 110.0;
pub const TRAILS: f32 = 120.0;
pub const AIRBORNE: f32 = 240.0;
pub const HINT: f32 = 350.0;
pub const HELD: f32 = 400.0;
pub const SPARKS: f32 = 510.0;
pub const CURSOR: f32 = 520.0;
