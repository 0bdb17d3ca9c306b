//! A rule set as the player sees it: what is stored, and on top of that what is yet to be written.

use std::collections::{BTreeSet, VecDeque};

use super::{
    Seat, Tally,
    file::File,
    files::{Access, Files},
    history::Entry,
    moment::Id,
    statistics::Statistics,
    table::{Stamp, Table},
};
use crate::rules::Rules;

/// A change to the statistics. Making it twice in a row is the same as making it once.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Result(Box<Entry>),
    Reset { open_games: Vec<Id> },
}

#[derive(Default)]
pub(super) struct Ledger {
    /// With the unwritten changes made.
    pub statistics: Statistics,
    /// With the unwritten seat in its place.
    pub table: Table,
    pub unwritten_changes: VecDeque<Change>,
    pub unwritten_seat: Option<(Seat, Stamp)>,
    /// The end of the history, which no page holds yet.
    pub unwritten_entries: Vec<Entry>,
}

impl Ledger {
    pub(super) fn load(files: &Files, rules: Rules) -> Self {
        // A result is written before its game leaves the table, so this order misses neither.
        let table = files.or_tell(files.read(File::Table(rules), Access::Look)).flatten();
        let statistics = files.or_tell(files.statistics(rules, Access::Look)).unwrap_or_default();
        Self { statistics, table: table.unwrap_or_default(), ..Self::default() }
    }

    pub(super) fn is_written(&self) -> bool {
        self.unwritten_changes.is_empty() && self.unwritten_seat.is_none()
    }

    /// How many entries of the history are in storage.
    pub(super) fn entries_on_pages(&self) -> u32 {
        self.unwritten_entries.first().map_or(self.statistics.entries, |next| next.number)
    }

    pub(super) fn change(&mut self, change: Change) {
        match &change {
            Change::Result(result) => self.unwritten_entries.extend(self.statistics.count(result)),
            Change::Reset { open_games } => {
                self.statistics.reset(open_games);
                self.unwritten_entries.clear();
            }
        }
        self.unwritten_changes.push_back(change);
    }

    pub(super) fn save(&mut self, seat: Seat, stamp: Stamp) {
        self.table.put(seat.clone(), stamp);
        self.unwritten_seat = Some((seat, stamp));
    }

    /// Takes in the stored statistics, which include the results of other windows.
    pub(super) fn adopt_statistics(&mut self, stored: Statistics) {
        self.statistics = stored;
        self.unwritten_entries.clear();
        for change in std::mem::take(&mut self.unwritten_changes) {
            self.change(change);
        }
    }

    /// Takes in the table that the save with this stamp left in storage.
    pub(super) fn adopt_table(&mut self, stored: Table, written: Stamp) {
        self.table = stored;
        if let Some((seat, stamp)) = self.unwritten_seat.take().filter(|save| save.1 != written) {
            self.save(seat, stamp);
        }
    }

    /// The games that have had a move, and that the statistics do not know.
    pub(super) fn open_games(&self) -> BTreeSet<Id> {
        let open = self.table.seats().iter().flat_map(Seat::attempts).filter(|game| game.is_open());
        open.map(|game| game.id).filter(|&id| self.statistics.counted(id).is_none()).collect()
    }

    /// The loss that undoing New Game would remove. It is shown, but not yet in the history.
    pub(super) fn undoable_loss(&self) -> Option<Entry> {
        let (left, ended) = self.table.seats().first()?.replaced.as_ref()?;
        self.open_games().contains(&left.id).then(|| Entry::new(left, *ended))
    }

    pub(super) fn tally(&self) -> Tally {
        let ended = self.statistics.tally();
        Tally {
            played: ended.played.saturating_add(self.open_games().len() as u32),
            streak: if self.undoable_loss().is_some() { 0 } else { ended.streak },
            ..ended
        }
    }
}
