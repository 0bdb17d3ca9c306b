//! The statistics and saved games of one rule set: what is in storage, with the unwritten changes
//! applied.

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

/// A change to the statistics. Applying it twice in a row has the same effect as applying it once.
#[cfg(any(test, feature = "app"))]
#[derive(Clone, Debug)]
pub(super) enum Change {
    Result(Box<Entry>),
    Par { game: Id, par: usize },
    Reset { open_games: Vec<Id> },
}

#[derive(Default)]
pub(super) struct RuleSetData {
    /// The statistics, including the unwritten changes.
    pub statistics: Statistics,
    /// The saved games, including the unwritten saves.
    pub table: Table,
    #[cfg(any(test, feature = "app"))]
    pub unwritten_changes: VecDeque<Change>,
    #[cfg(any(test, feature = "app"))]
    pub unwritten_saves: Unwritten<Table>,
    /// The newest entries of the history, which are not written to a page yet.
    pub unwritten_entries: Vec<Entry>,
}

impl RuleSetData {
    pub(super) fn load(files: &Files, rules: Rules) -> Self {
        // A result is written before its game is removed from the table. Reading in the opposite
        // order means that we cannot miss both.
        let table = files.or_notify(files.read(File::Table(rules), Access::ReadOnly)).flatten();
        let statistics =
            files.or_notify(files.statistics(rules, Access::ReadOnly)).unwrap_or_default();
        if statistics.needs_sorting() {
            files.repair_later(File::Order(rules));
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

    /// Replaces the statistics with the stored ones, which include other windows' results, and
    /// applies the unwritten changes again.
    pub(super) fn adopt_statistics(&mut self, stored: Statistics) {
        self.statistics = stored;
        self.unwritten_entries.clear();
        #[cfg(any(test, feature = "app"))]
        for change in std::mem::take(&mut self.unwritten_changes) {
            self.change(change);
        }
    }

    /// The games that have had a move and are not yet counted in the statistics.
    pub(super) fn open_games(&self) -> BTreeSet<Id> {
        let open = self
            .table
            .saved_games()
            .iter()
            .flat_map(SavedGame::attempts)
            .filter(|game| game.is_open());
        open.map(|game| game.id).filter(|&id| self.statistics.counted(id).is_none()).collect()
    }

    /// Whether any window has this game as its current one. If so, leaving another copy of it is
    /// not a loss.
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
        let ends_streak = loss.is_some_and(|&(_, left)| self.statistics.all_ended_by(left));
        Tally {
            played: ended.played.saturating_add(open),
            in_progress: open.saturating_sub(loss.is_some().into()),
            streak: if ends_streak { 0 } else { ended.streak },
            ..ended
        }
    }
}

#[cfg(any(test, feature = "app"))]
impl RuleSetData {
    pub(super) fn change(&mut self, change: Change) {
        match &change {
            Change::Result(result) => {
                let mut entry = Entry::clone(result);
                self.unwritten_entries.extend(self.statistics.count(&mut entry).then_some(entry));
            }
            &Change::Par { game, par } => {
                for entry in &mut self.unwritten_entries {
                    entry.note_par(game, par);
                }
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

    /// Replaces the table with the stored one, after the saves in `written` have been written to
    /// it.
    pub(super) fn adopt_table(&mut self, stored: Table, written: &Unwritten<Table>) {
        self.unwritten_saves.remove(written);
        self.table = self.unwritten_saves.applied_to(stored);
    }
}
