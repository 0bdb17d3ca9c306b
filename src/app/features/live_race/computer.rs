//! The computer in a seat. It uses only the cards that have shown on its own table.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::state::{LiveRace, SeatTable};
use crate::{
    app::{
        base::{
            action::{Action, Requested},
            frame::{AddToStage, Phase},
            jobs::{Job, Jobs},
            player::Player,
            sleep::Wake,
        },
        input::played_with::PlayedWith,
        play::{command::PlayCommand, game::TableGame, referee::PlayAt},
    },
    coach::{Advice, fair_moves},
    rules::{Autoplay, Move},
    store::Contestant,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<SeatTable, Plan>().add_to(Phase::Work, play);
}

/// The moves that the computer has chosen for a table, and its search for more.
#[derive(Component, Default)]
pub struct Plan {
    moves: VecDeque<Move>,
    pub search: Option<Job<Vec<Move>>>,
}

fn play(
    mut tables: Query<(Entity, &SeatTable, &TableGame, &PlayedWith, &mut Plan)>,
    (mut live, mut player, jobs): (ResMut<LiveRace>, ResMut<Player>, Res<Jobs>),
    (mut requests, mut wake): (MessageWriter<Requested>, ResMut<Wake>),
) {
    for (table, &SeatTable(seat), game, played_with, mut plan) in &mut tables {
        let Some(race) = live.race.as_mut().filter(|_| played_with.may_play) else { continue };
        let Some(racer) = race.racer(seat) else { continue };
        let Contestant::Computer(speed) = racer.entrant.contestant else { continue };
        let Some(&played) = plan.moves.front() else {
            let search = plan.search.get_or_insert_with(|| {
                let game = game.game().clone();
                Job::in_slices(&jobs, async move { fair_moves(&game).await })
            });
            wake.when_done_if(true);
            if let Some(moves) = search.poll().map(Result::unwrap_or_default) {
                if moves.is_empty() {
                    race.give_up(seat);
                    live.save(&mut player);
                }
                *plan = Plan { moves: moves.into(), search: None };
                wake.next_frame_if(true);
            }
            continue;
        };
        let due = game.game().time().max(racer.handicap()) + speed.time_for(game.game(), played);
        wake.next_frame_if(due < race.clock() + Duration::from_millis(1100));
        if race.clock() >= due {
            plan.moves.pop_front();
            let command = PlayCommand::Follow(Advice { played, autoplay: Autoplay::Off });
            requests.write(Requested(Action::new(PlayAt(table, command))));
        }
    }
}
