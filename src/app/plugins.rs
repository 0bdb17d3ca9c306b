//! Puts the layers together.

use bevy::prelude::*;

use super::{
    base,
    base::{art::theme_library::ThemeSource, player::Player},
    features, input, play,
    play::{
        game::TableGame,
        tables::{TableArea, Tables},
    },
    table,
    table::spawn::spawn_table,
    ui,
};
use crate::session::{PlayerData, Session};

/// Adds the whole game to an app that has Bevy's default plugins, and spawns the main table.
pub fn add_game(app: &mut App, player: PlayerData, session: Session, themes: ThemeSource) {
    app.insert_resource(Player(player)).insert_resource(themes).add_plugins((
        base::plugin,
        input::plugin,
        play::plugin,
        ui::plugin,
        table::plugin,
        features::plugin,
    ));
    let main = spawn_table(app.world_mut(), TableGame::Played(Box::new(session)), TableArea::WHOLE);
    app.insert_resource(Tables { main, cover: None, is_split: false });
}
