//! A hand is one player's cursor and held cards. It turns intents into moves.

pub mod hands;
pub mod held;
pub mod keys;
pub mod landing;
pub mod pad;
pub mod pick;
pub mod pointing;
pub mod state;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((hands::plugin, pick::plugin));
}
