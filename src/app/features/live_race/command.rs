//! What the players can ask of a live race.

use bevy::prelude::*;

use super::state::{LiveRace, SeatedPad, Stage};
use crate::{
    app::{
        base::{
            action::run_with,
            frame::{AddToStage, Phase},
            jobs::Jobs,
            player::Player,
            sleep::Wake,
        },
        input::devices::{Device, Devices},
        play::{
            dealer::{find_deal, random_deal},
            search::Budget,
        },
    },
    coach::FoundDeal,
    rules::DealNumber,
    session::{PlayerData, Race},
    store::{Contestant, Entrant, NewGames, RaceSetup, Seat},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Measure, collect_deal);
}

#[derive(Clone, Debug)]
pub enum LiveRaceCommand {
    /// Goes back to the match that is open, or else to the lobby.
    Open,
    Show(Stage),
    /// Gives a seat in the lobby to the device that was used last.
    Join(Seat),
    Choose(RaceSetup),
    /// Deals the lobby's race, or after a result the next game.
    Deal,
    GiveUp(Seat),
    /// Ends the game where it stands.
    Stop,
}

impl Command for LiveRaceCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        run_with(world, carry_out, self);
    }
}

fn carry_out(
    In(command): In<LiveRaceCommand>,
    (live, mut player): (ResMut<LiveRace>, ResMut<Player>),
    (devices, jobs, budget): (Res<Devices>, Res<Jobs>, Res<Budget>),
) {
    let live = live.into_inner();
    match (command, &mut live.race) {
        (LiveRaceCommand::Open, Some(race)) if !race.is_match_over() => {
            let stage = if race.is_over() { Stage::Result } else { Stage::Paused };
            live.go_to(stage, &mut player);
        }
        (LiveRaceCommand::Open, _) => {
            live.draft.rules = player.own_rules();
            live.go_to(Stage::Lobby, &mut player);
        }
        (LiveRaceCommand::Show(stage), _) => live.go_to(stage, &mut player),
        (LiveRaceCommand::Join(seat), _) => join(live, seat, devices.last),
        (LiveRaceCommand::Choose(setup), _) => (live.draft, live.dealing) = (setup, None),
        (LiveRaceCommand::Deal, race) => {
            if let Some(race) = race.clone()
                && live.stage() == Stage::Result
            {
                live.draft = race.setup;
            }
            // A race is always on a deal that can be won.
            let wish = Some(player.settings().new_games).filter(|&it| it != NewGames::Any);
            let (rules, wish) = (live.draft.rules, wish.unwrap_or(NewGames::Winnable));
            match FoundDeal::at_once(rules, wish, random_deal) {
                Some(found) => begin(live, found.number, &mut player),
                None => {
                    _ = live.dealing.get_or_insert_with(|| find_deal(&jobs, *budget, rules, wish))
                }
            }
        }
        (LiveRaceCommand::GiveUp(seat), Some(race)) => {
            race.give_up(seat);
            let stage = if race.is_over() { Stage::Result } else { Stage::Paused };
            live.go_to(stage, &mut player);
        }
        (LiveRaceCommand::Stop, Some(race)) => {
            race.stop();
            live.go_to(Stage::Result, &mut player);
        }
        (LiveRaceCommand::GiveUp(_) | LiveRaceCommand::Stop, None) => {}
    }
}

/// A device that has a seat already moves to this one. Any number of fingers may join.
fn join(live: &mut LiveRace, seat: Seat, device: Device) {
    let contestant = match device {
        Device::Mouse => Contestant::Mouse,
        Device::Touch => Contestant::Finger,
        Device::Keyboard => Contestant::Keys,
        Device::Pad(_) => Contestant::Pad,
    };
    let mut entrants = std::mem::take(&mut live.draft.entrants);
    entrants.retain(|it| {
        it.seat != seat && (device == Device::Touch || live.device_of(it) != Some(device))
    });
    entrants.push(Entrant { seat, contestant, handicap_seconds: 0 });
    entrants.sort_by_key(|entrant| entrant.seat);
    (live.draft.entrants, live.dealing) = (entrants, None);
    if let Device::Pad(pad) = device {
        live.pads.retain(|_, seated| seated.pad != pad);
        live.pads.insert(seat, SeatedPad { pad, is_plugged_in: true });
    }
}

fn begin(live: &mut LiveRace, deal: DealNumber, player: &mut PlayerData) {
    live.race = Some(match &live.race {
        Some(race) if live.stage() == Stage::Result => race.next(deal),
        _ => Race::new(live.draft.clone(), deal),
    });
    live.go_to(Stage::Playing, player);
}

fn collect_deal(mut live: ResMut<LiveRace>, mut player: ResMut<Player>, mut wake: ResMut<Wake>) {
    let Some(job) = &live.dealing else { return };
    wake.when_done_if(true);
    if let Some(found) = job.poll() {
        begin(&mut live, found.map_or_else(|_| random_deal(), |it| it.number), &mut player);
    }
}
