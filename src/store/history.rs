//! The games that have ended. They are stored in pages, so that reading or writing needs only a few
//! small files.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Id, Timestamp,
    file::{Document, File},
    text::{Millis, RecordText},
};
use crate::rules::Record;

pub(super) const PAGE_LENGTH: u32 = 32;

/// The most steps that are kept of one game. A full page of such games still fits in its file.
pub(super) const MAX_STEPS: usize = 40_000;

/// A result, as the history keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    /// Its index in the history, which `Statistics::count` assigns.
    pub number: u32,
    pub id: Id,
    pub won: bool,
    pub assisted: bool,
    pub time_ms: Millis,
    pub moves: usize,
    /// The par of a won deal. It is added when the search for it ends, which is after the win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    pub ended: Timestamp,
    pub record: RecordText,
}

/// How far a game had got when it ended. If a game has two results, the greater one is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Progress {
    pub won: bool,
    moves: usize,
    time_ms: Millis,
}

/// A result without its record, which is all that sorting and streaks need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub number: u32,
    pub id: Id,
    pub progress: Progress,
    pub assisted: bool,
    pub ended: Timestamp,
}

impl Entry {
    #[cfg(any(test, feature = "app"))]
    pub(super) fn new(attempt: &Attempt, ended: Timestamp) -> Self {
        let mut record = attempt.game.record().clone();
        record.steps.truncate(MAX_STEPS);
        record.cursor = record.cursor.min(MAX_STEPS);
        let (time_ms, moves) = (attempt.clock.into(), attempt.game.move_count());
        let Attempt { id, has_won: won, assisted, .. } = *attempt;
        let record = (&record).into();
        Self { number: 0, id, won, assisted, time_ms, moves, par: None, ended, record }
    }

    pub(super) fn progress(&self) -> Progress {
        Progress { won: self.won, moves: self.moves, time_ms: self.time_ms }
    }

    pub(super) fn summary(&self) -> Summary {
        let Self { number, id, assisted, ended, .. } = *self;
        Summary { number, id, progress: self.progress(), assisted, ended }
    }

    /// Whether this is a result of that game, and its record has all of the game's steps.
    pub(super) fn includes(&self, game: &Attempt) -> bool {
        let has_all_steps = |own: Record| own.includes(game.game.record());
        self.id == game.id && self.record.parsed().is_some_and(has_all_steps)
    }

    /// Takes the par if this is the win of that game. Returns whether that changed anything.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn note_par(&mut self, game: Id, par: usize) -> bool {
        self.id == game && self.won && self.par.replace(par) != Some(par)
    }

    pub(super) fn shares_page(&self, other: &Self) -> bool {
        page_of(self.number) == page_of(other.number)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Page(pub Vec<Entry>);

impl Document for Page {
    fn is_valid(&self, file: File) -> bool {
        let place = |entry: &Entry| File::Page(entry.record.rules(), page_of(entry.number));
        self.0.iter().all(|entry| place(entry) == file)
            && self.0.is_sorted_by(|earlier, later| earlier.number < later.number)
    }
}

pub(super) fn page_of(number: u32) -> u32 {
    number / PAGE_LENGTH
}
