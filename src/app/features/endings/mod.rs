//! The ends of a game: the offer to finish it, a win, and running out of moves.

pub mod finish;
pub mod stuck;
pub mod won;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((finish::plugin, won::plugin, stuck::plugin));
}
