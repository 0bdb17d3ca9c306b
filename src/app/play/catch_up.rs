//! When the window gets the focus, it loads what other windows have saved.

use bevy::prelude::*;

use super::{game::TableGame, happened::Happened, tables::Tables};
use crate::{
    app::{
        base::{notices::Notices, player::Player},
        input::devices::FocusGained,
    },
    language::say,
};

pub fn plugin(app: &mut App) {
    app.add_observer(catch_up);
}

fn catch_up(
    _: On<FocusGained>,
    mut games: Query<(Entity, &mut TableGame)>,
    (tables, mut player, mut notices): (Res<Tables>, ResMut<Player>, ResMut<Notices>),
    mut happened: MessageWriter<Happened>,
) {
    for (table, mut game) in &mut games {
        let (start, is_covered) = (game.start(), table == tables.main && tables.cover.is_some());
        if game.session_mut().is_some_and(|session| session.catch_up(&mut player)) && !is_covered {
            happened.write(game.arrival(start).on(table));
            notices.say(say::notice_caught_up());
        }
    }
}
