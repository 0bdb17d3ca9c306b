//! Runs the countdown and the race's clock, and shows the result when a game is over.

use std::time::Duration;

use bevy::prelude::*;

use super::state::{LiveRace, SeatTable, Stage};
use crate::{
    app::{
        base::{
            frame::{AddToStage, FrameEnd, Phase},
            player::Player,
            sleep::Wake,
        },
        play::clock::SYSTEM_SLEEP,
        table::{pose::AtRest, sound::Sound},
    },
    rules::Rank,
    session::RacerState,
};

/// The clock runs this many times as fast when no person is left to wait for the computer.
const FAST_FORWARD: u32 = 8;
/// The tables stay for this long after the last cards have landed.
const BEFORE_RESULT: Duration = Duration::from_millis(1200);
const SAVE_EVERY_SECONDS: u64 = 2;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Measure, (tick, show_result))
        .add_to(Phase::Finish, keep_awake)
        .add_to(FrameEnd::Report, save_on_exit.run_if(on_message::<AppExit>));
}

fn tick(
    mut live: ResMut<LiveRace>,
    (time, mut player): (Res<Time<Real>>, ResMut<Player>),
    mut sounds: MessageWriter<Sound>,
) {
    if live.stage() != Stage::Playing || time.delta() >= SYSTEM_SLEEP {
        return;
    }
    let before = live.countdown;
    live.countdown = before.saturating_sub(time.delta());
    if live.countdown.is_zero() && !before.is_zero() {
        sounds.write(Sound::Home(Rank::KING));
    } else if live.countdown.as_secs() != before.as_secs() {
        sounds.write(Sound::Home(Rank::ACE));
    }
    let Some(race) = &mut live.race else { return };
    let (passed, clock) = (time.delta().saturating_sub(before), race.clock());
    race.tick(passed * if race.has_only_computers_left() { FAST_FORWARD } else { 1 });
    if clock.as_secs() / SAVE_EVERY_SECONDS != race.clock().as_secs() / SAVE_EVERY_SECONDS {
        live.save(&mut player);
    }
}

fn show_result(
    (mut live, mut player): (ResMut<LiveRace>, ResMut<Player>),
    (tables, time): (Query<&AtRest, With<SeatTable>>, Res<Time>),
    mut waited: Local<Duration>,
) {
    let is_over = live.stage().has_tables() && live.race.as_ref().is_some_and(|it| it.is_over());
    let is_still = is_over && tables.iter().all(|at_rest| at_rest.0);
    *waited = if is_still { *waited + time.delta() } else { Duration::ZERO };
    if *waited >= BEFORE_RESULT {
        live.go_to(Stage::Result, &mut player);
    }
}

/// A sleeping loop wakes about once a second, which is too late for the start of a player's game.
fn keep_awake(live: Res<LiveRace>, mut wake: ResMut<Wake>) {
    let Some(race) = live.race.as_ref().filter(|_| live.stage() == Stage::Playing) else { return };
    let is_soon = |left: Duration| left < Duration::from_millis(1100);
    let starts_soon =
        |racer| matches!(race.state_of(racer), RacerState::Waiting(left) if is_soon(left));
    wake.within_a_second_if(true);
    wake.next_frame_if(
        !live.is_running()
            || race.has_only_computers_left()
            || race.racers().iter().any(starts_soon)
            || race.time_allowed().is_some_and(|all| is_soon(all.saturating_sub(race.clock()))),
    );
}

fn save_on_exit(live: Res<LiveRace>, mut player: ResMut<Player>) {
    if live.stage() == Stage::Playing {
        live.save(&mut player);
        player.flush();
    }
}
