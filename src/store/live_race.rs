//! A live race as it is saved: its players, its settings and each player's game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    file::{Document, File},
    text::{self, Millis},
    unwritten::Editable,
};
use crate::rules::{Game, Record, Rules, Step};

/// One of the places at a race. Each has its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Seat {
    Blue,
    Pink,
    White,
    Orange,
}

/// Who or what plays in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contestant {
    Mouse,
    Keys,
    Finger,
    Pad,
    Computer(RivalSpeed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum RivalSpeed {
    Relaxed,
    Brisk,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entrant {
    pub seat: Seat,
    pub contestant: Contestant,
    /// The player starts this many seconds after the clock does.
    pub handicap_seconds: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MatchLength {
    #[default]
    OneGame,
    BestOfThree,
    BestOfFive,
}

/// What the lobby chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RaceSetup {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    /// They are in the order of their seats.
    pub entrants: Vec<Entrant>,
    pub length: MatchLength,
    pub minutes_allowed: Option<u8>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RaceEntry {
    #[serde(with = "text::record")]
    pub record: Record,
    pub has_given_up: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRace {
    pub setup: RaceSetup,
    /// The winner of each earlier game of the match. A draw has none.
    pub earlier_winners: Vec<Option<Seat>>,
    /// The latest game of each entrant, in the same order.
    pub entries: Vec<RaceEntry>,
    pub clock_ms: Millis,
    pub is_over: bool,
    /// The race was on the screen, so the next window opens with it.
    pub is_on_screen: bool,
}

#[cfg(any(test, feature = "app"))]
impl Seat {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Pink, Self::White, Self::Orange];
}

impl SavedRace {
    fn is_valid(&self) -> bool {
        let entrants = &self.setup.entrants;
        let is_legal = |entry: &RaceEntry| {
            entry.record.start == self.entries[0].record.start
                && entry.record.start.rules() == self.setup.rules
                && Game::replay(&entry.record).is_ok()
        };
        entrants.len() >= 2
            && entrants.is_sorted_by(|one, next| one.seat < next.seat)
            && self.entries.len() == entrants.len()
            && Duration::from(self.clock_ms) <= Step::LATEST
            && self.entries.iter().all(is_legal)
    }
}

/// The file holds the latest race. If two windows race at once, it holds the one that moved last.
impl Editable for Option<SavedRace> {
    type Change = SavedRace;

    fn apply(&mut self, race: &SavedRace) {
        *self = Some(race.clone());
    }

    fn supersedes(_later: &SavedRace, _earlier: &SavedRace) -> bool {
        true
    }
}

impl Document for Option<SavedRace> {
    fn is_valid(&self, _file: File) -> bool {
        self.as_ref().is_none_or(SavedRace::is_valid)
    }
}
