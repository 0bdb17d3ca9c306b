//! One go at a deal, as it is played and as it is saved.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    moment::Id,
    text::{self, Millis},
};
use crate::rules::{Game, Record, ReplayError, Rules, Start};

/// A game with its clock. It stays the same attempt through undo and restart, and counts once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct Attempt {
    pub id: Id,
    pub game: Game,
    pub clock: Duration,
    /// Whether it has ever been won, even if the win has been undone.
    pub has_won: bool,
    /// Whether the coach has shown a move or rewound it. Undo does not take that back.
    pub assisted: bool,
}

impl Attempt {
    pub(crate) fn new(start: Start) -> Self {
        let game = Game::new(start);
        Self { id: Id::random(), game, clock: Duration::ZERO, has_won: false, assisted: false }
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

    pub(crate) fn stands_won(&self) -> bool {
        self.game.board().is_won()
    }

    /// Whether this is the same attempt as the other, with all of its steps.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.id == other.id && self.game.record().steps.starts_with(&other.game.record().steps)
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
    /// Whether a restart has left the record's cursor, to which undo returns.
    restarted: bool,
    #[serde(with = "text::record")]
    pub record: Record,
}

impl Stored {
    /// Of two saves of one game. The clock alone would favour the one that lay idle.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        let progress = |one: &Self, other: &Self| {
            (one.has_won, one.record.steps.starts_with(&other.record.steps), one.clock_ms)
        };
        progress(self, other) > progress(other, self)
    }
}

impl From<Attempt> for Stored {
    fn from(Attempt { id, mut game, clock, has_won, assisted }: Attempt) -> Self {
        // At the first position, only a restart can be undone.
        let restarted = game.record().cursor == 0 && game.undo();
        Self {
            id,
            clock_ms: clock.into(),
            has_won,
            assisted,
            restarted,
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
        let Stored { id, clock_ms, has_won, assisted, .. } = stored;
        Ok(Self { id, game, clock: clock_ms.into(), has_won, assisted })
    }
}
