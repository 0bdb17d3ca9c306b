//! One of the six games of one day's set.

use super::Day;
use crate::{
    daily::{Challenge, Puzzle, start_on},
    rules::Start,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyGame {
    pub day: Day,
    pub challenge: Challenge,
}

impl DailyGame {
    pub(crate) fn today(challenge: Challenge) -> Self {
        Self { day: Day::today(), challenge }
    }

    pub(crate) fn set_of(day: Day) -> [Self; 6] {
        Challenge::ALL.map(|challenge| Self { day, challenge })
    }

    /// The game of this day's set that begins from `start`, if there is one.
    pub(crate) fn starting_from(start: Start, day: Day) -> Option<Self> {
        let challenge = match start.deal() {
            Some(_) => Challenge::of_game(start.rules().game())?,
            None => Challenge::Puzzle,
        };
        Some(Self { day, challenge }).filter(|game| game.start() == start)
    }

    pub(crate) fn start(self) -> Start {
        start_on(self.day.0, self.challenge)
    }

    /// The most moves that a win may take. Only the puzzle has a limit.
    pub(crate) fn most_moves(self) -> Option<usize> {
        (self.challenge == Challenge::Puzzle).then(|| Puzzle::on(self.day.0).most_moves)
    }
}
