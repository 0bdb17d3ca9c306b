//! A rule set as the player sees it: what is stored, and on top of that what is yet to be written.

use std::collections::BTreeSet;

use super::{
    Attempt, Id, SavedGame, Tally, Timestamp,
    file::File,
    files::{Access, Files},
    history::Entry,
    statistics::Statistics,
    table::Table,
};
use crate::rules::Rules;
#[cfg(any(test, feature = "app"))]
use {
    super::{
        table_change::TableChange,
        unwritten::{Editable, Unwritten},
    },
    std::collections::VecDeque,
};

/// A change to the statistics. Making it twice in a row is the same as making it once.
#[cfg(any(test, feature = "app"))]
#[derive(Clone, Debug)]
pub(super) enum Change {
    Result(Box<Entry>),
    Reset { open_games: Vec<Id> },
}

#[derive(Default)]
pub(super) struct Ledger {
    /// With the unwritten changes made.
    pub statistics: Statistics,
    /// With the unwritten saves made.
    pub table: Table,
    #[cfg(any(test, feature = "app"))]
    pub unwritten_changes: VecDeque<Change>,
    #[cfg(any(test, feature = "app"))]
    pub unwritten_saves: Unwritten<Table>,
    /// The end of the history, which no page holds yet.
    pub unwritten_entries: Vec<Entry>,
}

impl Ledger {
    pub(super) fn load(files: &Files, rules: Rules) -> Self {
        // A result is written before its game leaves the table, so this order misses neither.
        let table = files.or_tell(files.read(File::Table(rules), Access::Look)).flatten();
        let statistics = files.or_tell(files.statistics(rules, Access::Look)).unwrap_or_default();
        if statistics.needs_sorting() {
            files.mend_later(File::Order(rules));
        }
        Self { statistics, table: table.unwrap_or_default(), ..Self::default() }
    }

    pub(super) fn is_written(&self) -> bool {
        #[cfg(any(test, feature = "app"))]
        if !self.unwritten_changes.is_empty() || !self.unwritten_saves.is_empty() {
            return false;
        }
        true
    }

    /// How many entries of the history are in storage.
    pub(super) fn entries_on_pages(&self) -> u32 {
        self.unwritten_entries.first().map_or(self.statistics.entries, |next| next.number)
    }

    /// Takes in the stored statistics, which include the results of other windows.
    pub(super) fn adopt_statistics(&mut self, stored: Statistics) {
        self.statistics = stored;
        self.unwritten_entries.clear();
        #[cfg(any(test, feature = "app"))]
        for change in std::mem::take(&mut self.unwritten_changes) {
            self.change(change);
        }
    }

    /// The games that have had a move, and that the statistics do not know.
    pub(super) fn open_games(&self) -> BTreeSet<Id> {
        let open = self
            .table
            .saved_games()
            .iter()
            .flat_map(SavedGame::attempts)
            .filter(|game| game.is_open());
        open.map(|game| game.id).filter(|&id| self.statistics.counted(id).is_none()).collect()
    }

    /// Whether a game is on the table of any window. Leaving one copy of it is then no loss.
    pub(super) fn is_in_play(&self, game: &Attempt) -> bool {
        self.table.saves_of(game.id).next().is_some()
    }

    /// Whether a game that New Game has replaced counts as a loss, which undo would remove.
    pub(super) fn is_undoable_loss(&self, left: &Attempt) -> bool {
        left.is_open() && self.statistics.counted(left.id).is_none() && !self.is_in_play(left)
    }

    /// The loss that undoing New Game would remove. It is shown, but not yet in the history.
    pub(super) fn undoable_loss(&self) -> Option<&(Attempt, Timestamp)> {
        self.table
            .saved_games()
            .first()?
            .replaced
            .as_ref()
            .filter(|it| self.is_undoable_loss(&it.0))
    }

    pub(super) fn tally(&self) -> Tally {
        let (ended, open) = (self.statistics.tally(), self.open_games().len() as u32);
        let loss = self.undoable_loss();
        let ends_streak = loss.is_some_and(|&(_, left)| self.statistics.precede(left));
        Tally {
            played: ended.played.saturating_add(open),
            in_progress: open.saturating_sub(loss.is_some().into()),
            streak: if ends_streak { 0 } else { ended.streak },
            ..ended
        }
    }
}

#[cfg(any(test, feature = "app"))]
impl Ledger {
    pub(super) fn change(&mut self, change: Change) {
        match &change {
            Change::Result(result) => {
                let mut entry = Entry::clone(result);
                self.unwritten_entries.extend(self.statistics.count(&mut entry).then_some(entry));
            }
            Change::Reset { open_games } => {
                self.statistics.reset(open_games);
                self.unwritten_entries.clear();
            }
        }
        self.unwritten_changes.push_back(change);
    }

    pub(super) fn save(&mut self, change: TableChange) {
        self.table.apply(&change);
        self.unwritten_saves.push(change);
    }

    /// Takes in the table that these saves left in storage.
    pub(super) fn adopt_table(&mut self, stored: Table, written: &Unwritten<Table>) {
        self.unwritten_saves.remove(written);
        self.table = self.unwritten_saves.applied_to(stored);
    }
}
