//! Runs each table's clock while the player is at the table.

use std::time::Duration;

use bevy::prelude::*;

use super::game::TableGame;
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, FrameEnd, Phase},
            player::Player,
            sleep::Wake,
        },
        input::devices::Devices,
    },
    session::Session,
};

/// A running clock wakes the loop each second, so a gap this long means that the system slept.
pub const SYSTEM_SLEEP: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Measure, tick.run_if(is_attended))
        .add_to(Phase::Finish, keep_awake.run_if(is_attended))
        .add_to(FrameEnd::Report, save_on_exit.run_if(on_message::<AppExit>));
}

fn is_attended(devices: Res<Devices>, foreground: Res<Foreground>) -> bool {
    devices.is_focused && foreground.is_table()
}

/// Advances the clocks. It runs before this frame's input, so the time before a screen opens is
/// still counted.
fn tick(time: Res<Time<Real>>, mut games: Query<&mut TableGame>, mut player: ResMut<Player>) {
    for game in games.iter_mut().filter(|_| time.delta() < SYSTEM_SLEEP) {
        if let Some(session) = game.into_inner().session_mut() {
            session.tick(&mut player, time.delta());
        }
    }
}

fn keep_awake(games: Query<&TableGame>, mut wake: ResMut<Wake>) {
    wake.within_a_second_if(games.iter().filter_map(TableGame::session).any(Session::clock_runs));
}

fn save_on_exit(mut games: Query<&mut TableGame>, mut player: ResMut<Player>) {
    for session in games.iter_mut().filter_map(|game| game.into_inner().session_mut()) {
        session.flush(&mut player);
    }
}
