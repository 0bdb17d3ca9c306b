//! What several features use.

pub mod files;
pub mod game_summary;
pub mod help_warning;
pub mod pasted_deal;
pub mod side_games;
pub mod slots;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, help_warning::plugin));
}
