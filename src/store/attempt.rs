//! One attempt at a deal, in the form that is played and the form that is saved.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Day, Id,
    text::{self, Millis},
};
use crate::rules::{Game, Record, ReplayError, Rules, Start, Step};

/// A game with its clock. Undo and restart do not start a new attempt, and an attempt counts once
/// in the statistics.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct Attempt {
    pub id: Id,
    pub game: Game,
    pub clock: Duration,
    /// Whether it has ever been won, even if the win has been undone.
    pub has_won: bool,
    /// Whether the player is known to have had help with it. Undo does not reset this.
    pub assisted: bool,
    /// The day of the first move. A game from version 1 of the files has none.
    pub begun: Option<Day>,
}

/// The parts of a game that can change without a move: its clock, and whether it had help.
#[derive(Clone, Copy, Debug)]
pub(super) struct Update {
    id: Id,
    clock: Duration,
    assisted: bool,
}

impl Update {
    /// Applies this to the clock and the help of a game, if it is for that game. The clock never goes
    /// back, and an assisted game stays assisted.
    fn apply<T: Copy + Ord + From<Duration>>(self, game: Id, clock: &mut T, assisted: &mut bool) {
        if self.id == game {
            *clock = (*clock).max(self.clock.into());
            *assisted |= self.assisted;
        }
    }
}

impl Attempt {
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn new(start: Start) -> Self {
        let (id, game) = (Id::random(), Game::new(start));
        Self { id, game, clock: Duration::ZERO, has_won: false, assisted: false, begun: None }
    }

    pub(crate) fn start(&self) -> Start {
        self.game.record().start
    }

    pub(crate) fn rules(&self) -> Rules {
        self.game.board().rules()
    }

    /// Whether a move has been made. Undone steps stay in the record, so undo does not change it.
    pub(crate) fn is_started(&self) -> bool {
        !self.game.record().steps.is_empty()
    }

    /// Whether it counts as played and has no result yet.
    pub(crate) fn is_open(&self) -> bool {
        self.is_started() && !self.has_won
    }

    pub(crate) fn is_won_now(&self) -> bool {
        self.game.board().is_won()
    }

    /// Whether this is the same attempt as the other, with all of its steps.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.id == other.id && self.game.record().includes(other.game.record())
    }

    /// Whether this save continues the other one, possibly after undoing some of its steps.
    pub(super) fn follows(&self, other: &Self) -> bool {
        let mut steps = self.game.record().steps.iter().zip(&other.game.record().steps);
        let first_change = steps.find(|(own, theirs)| own != theirs).map(|(own, _)| own);
        // A step's time is rounded down to a tenth of a second.
        let is_later = |step: &Step| step.time + Duration::from_millis(100) > other.clock;
        self.includes(other) || (self.id == other.id && first_change.is_some_and(is_later))
    }

    pub(super) fn as_update(&self) -> Update {
        Update { id: self.id, clock: self.clock, assisted: self.assisted }
    }

    pub(super) fn update(&mut self, update: Update) {
        update.apply(self.id, &mut self.clock, &mut self.assisted);
    }

    /// Takes the later clock and any help from another save of this game.
    pub(crate) fn update_from(&mut self, other: &Self) {
        self.update(other.as_update());
    }
}

/// An attempt that has not been checked by replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    pub id: Id,
    pub clock_ms: Millis,
    pub has_won: bool,
    pub assisted: bool,
    /// Whether the game was just restarted. The record's cursor is then the one that undo returns
    /// to.
    restarted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    begun: Option<Day>,
    #[serde(with = "text::record")]
    pub record: Record,
}

impl Stored {
    /// Whether this is the same attempt as the other, with all of its steps.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.id == other.id && self.record.includes(&other.record)
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn update(&mut self, update: Update) {
        update.apply(self.id, &mut self.clock_ms, &mut self.assisted);
    }

    /// Whether this save of a game has got further than another save of it. Moves are compared
    /// before the clock, because an idle window also has a later clock.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        let progress = |one: &Self, other: &Self| {
            (one.has_won, one.record.includes(&other.record), one.clock_ms)
        };
        progress(self, other) > progress(other, self)
    }
}

impl From<Attempt> for Stored {
    fn from(Attempt { id, mut game, clock, has_won, assisted, begun }: Attempt) -> Self {
        // At the first position, only a restart can be undone.
        let restarted = game.record().cursor == 0 && game.undo();
        Self {
            id,
            clock_ms: clock.into(),
            has_won,
            assisted,
            restarted,
            begun,
            record: game.record().clone(),
        }
    }
}

impl TryFrom<Stored> for Attempt {
    type Error = ReplayError;

    fn try_from(stored: Stored) -> Result<Self, ReplayError> {
        let mut game = Game::replay(&stored.record)?;
        if stored.restarted {
            game.restart();
        }
        let Stored { id, clock_ms, has_won, assisted, begun, .. } = stored;
        Ok(Self { id, game, clock: clock_ms.into(), has_won, assisted, begun })
    }
}
