//! The live race, and which part of it is on the screen.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use crate::{
    app::{
        base::{jobs::Job, player::Player},
        input::devices::Device,
        play::dealer::OpenedWith,
    },
    coach::FoundDeal,
    rules::Rules,
    session::{PlayerData, Race, RacePlace, Racer, RacerState},
    store::{Contestant, Entrant, MatchLength, RaceSetup, Seat},
};

/// Each game begins with this countdown, and so does the play after each pause.
pub const COUNTDOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The player's own game is on the screen.
    #[default]
    Away,
    Lobby,
    Playing,
    Paused,
    Result,
}

#[derive(Resource)]
pub struct LiveRace {
    stage: Stage,
    /// The latest race, which may be over.
    pub race: Option<Race>,
    /// What the lobby shows.
    pub draft: RaceSetup,
    /// The pad of each seat that has had one in this window.
    pub pads: BTreeMap<Seat, SeatedPad>,
    pub countdown: Duration,
    /// The search for the next deal. Any change of stage cancels it.
    pub dealing: Option<Job<FoundDeal>>,
}

#[derive(Clone, Copy)]
pub struct SeatedPad {
    pub pad: Entity,
    pub is_plugged_in: bool,
}

/// Marks a table of the race.
#[derive(Component, Clone, Copy)]
pub struct SeatTable(pub Seat);

impl Stage {
    pub fn has_tables(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }
}

/// A race that was on the screen opens paused, unless the window was asked for another game.
impl FromWorld for LiveRace {
    fn from_world(world: &mut World) -> Self {
        let (race, place) = world.resource::<Player>().saved_race().unzip();
        let resumes = place == Some(RacePlace::OnScreen)
            && world.resource::<OpenedWith>().0.is_for_last_game();
        let stage = match &race {
            Some(race) if resumes && race.is_over() => Stage::Result,
            Some(_) if resumes => Stage::Paused,
            _ => Stage::Away,
        };
        let usual = RaceSetup {
            rules: Rules::default(),
            entrants: Vec::new(),
            length: MatchLength::OneGame,
            minutes_allowed: None,
        };
        let draft = race.as_ref().map_or(usual, |race| race.setup.clone());
        Self { stage, race, draft, pads: BTreeMap::new(), countdown: COUNTDOWN, dealing: None }
    }
}

impl LiveRace {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn go_to(&mut self, stage: Stage, player: &mut PlayerData) {
        let is_on_screen = |stage| !matches!(stage, Stage::Away | Stage::Lobby);
        let must_save = is_on_screen(self.stage) || is_on_screen(stage);
        (self.stage, self.countdown, self.dealing) = (stage, COUNTDOWN, None);
        if must_save {
            self.save(player);
        }
    }

    pub fn save(&self, player: &mut PlayerData) {
        let place = match self.stage {
            Stage::Away | Stage::Lobby => RacePlace::PutAway,
            Stage::Playing | Stage::Paused | Stage::Result => RacePlace::OnScreen,
        };
        self.race.iter().for_each(|race| player.save_race(race, place));
    }

    pub fn has_open_match(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.is_match_over())
    }

    /// Whether the race's clock is running.
    pub fn is_running(&self) -> bool {
        self.stage == Stage::Playing
            && self.countdown.is_zero()
            && self.race.as_ref().is_some_and(|race| !race.is_over())
    }

    /// The device that an entrant plays with. The computer has none, and nor has an unplugged pad.
    pub fn device_of(&self, entrant: &Entrant) -> Option<Device> {
        match entrant.contestant {
            Contestant::Mouse => Some(Device::Mouse),
            Contestant::Keys => Some(Device::Keyboard),
            Contestant::Finger => Some(Device::Touch),
            Contestant::Pad => self
                .pads
                .get(&entrant.seat)
                .filter(|it| it.is_plugged_in)
                .map(|it| Device::Pad(it.pad)),
            Contestant::Computer(_) => None,
        }
    }

    pub fn lacks_pad(&self, entrant: &Entrant) -> bool {
        entrant.contestant == Contestant::Pad && self.device_of(entrant).is_none()
    }

    /// The seats whose players are still in the race, and have no pad to play with.
    pub fn seats_without_pad(&self) -> impl Iterator<Item = Seat> {
        self.race.iter().filter(|race| !race.is_over()).flat_map(move |race| {
            let is_in_race = |racer: &&Racer| {
                matches!(race.state_of(racer), RacerState::Playing | RacerState::Waiting(_))
            };
            race.racers()
                .iter()
                .filter(is_in_race)
                .filter(|it| self.lacks_pad(&it.entrant))
                .map(Racer::seat)
        })
    }

    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.draft.entrants.iter().all(|it| it.seat != seat))
    }

    /// Whether this device has a seat in the lobby.
    pub fn has_joined(&self, device: Device) -> bool {
        self.draft.entrants.iter().any(|it| self.device_of(it) == Some(device))
    }
}
