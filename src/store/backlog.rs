//! What is waiting to be written, and the order that makes a crash at any point harmless.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    Calendar, Moment, Notice, Recent, Seat, Settings,
    file::{Document, File, Merged},
    files::{Access, Files},
    history::{Entry, Page},
    ledger::{Change, Ledger},
    side::Side,
    table::{Stamp, Table},
};
use crate::rules::Rules;

/// What the game and its writer share. The writer never holds the state while it uses the disk.
pub(super) struct Backlog {
    pub files: Files,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    /// A ledger stays here for as long as any of it is unwritten.
    pub ledgers: BTreeMap<Rules, Ledger>,
    pub unwritten_settings: Option<Settings>,
    pub unwritten_recent: Option<Recent>,
    /// These two hold only what is to be added.
    pub unwritten_side: Option<Side>,
    pub unwritten_calendar: Option<Calendar>,
}

impl State {
    /// Of the files that belong to no one rule set.
    pub(super) fn are_shared_files_written(&self) -> bool {
        self.unwritten_settings.is_none()
            && self.unwritten_recent.is_none()
            && self.unwritten_side.is_none()
            && self.unwritten_calendar.is_none()
    }
}

impl Backlog {
    pub(super) fn new(files: Files) -> Self {
        Self { files, state: Mutex::default() }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_empty(&self) -> bool {
        let state = self.state();
        state.ledgers.values().all(Ledger::is_written)
            && state.are_shared_files_written()
            && !self.files.needs_mending()
    }

    /// Tries everything once. What fails gives a notice and stays for the next time.
    pub(super) fn write(&self) {
        if self.is_empty() {
            return;
        }
        let files = &self.files;
        let Some(_lock) = files.or_tell(files.storage.lock().map_err(Notice::from)) else { return };
        for file in files.take_files_to_mend() {
            files.or_tell(self.mend(file));
        }
        let rule_sets: Vec<Rules> = self.state().ledgers.keys().copied().collect();
        for rules in rule_sets {
            files.or_tell(self.write_ledger(rules));
        }
        self.write_merged(File::Daily, |state| &mut state.unwritten_calendar);
        self.write_merged(File::Side, |state| &mut state.unwritten_side);
        self.write_whole(File::Recent, |state| &mut state.unwritten_recent);
        self.write_whole(File::Settings, |state| &mut state.unwritten_settings);
    }

    fn mend(&self, file: File) -> Result<(), Notice> {
        let files = &self.files;
        match file {
            File::Settings => files.mend::<Settings>(file),
            File::Recent => files.mend::<Recent>(file),
            File::Side => files.mend::<Side>(file),
            File::Daily => files.mend::<Calendar>(file),
            File::Table(_) => files.mend::<Table>(file),
            File::Page(..) => files.mend::<Page>(file),
            File::Profile => Ok(()),
            File::Statistics(rules) => files.write(file, &files.statistics(rules, Access::Edit)?),
        }
    }

    /// Results go first. A crash then leaves a game that is counted but not yet over, and the
    /// statistics know it by name. The other way round, the result would be gone.
    fn write_ledger(&self, rules: Rules) -> Result<(), Notice> {
        loop {
            let next = self.with_ledger(rules, |ledger| {
                (ledger.unwritten_changes.front().cloned(), ledger.unwritten_seat.clone())
            });
            let stored = match next.unwrap_or_default() {
                (Some(Change::Result(result)), _) => self.files.add_results(rules, &[*result])?,
                (Some(Change::Reset { open_games }), _) => self.files.reset(rules, &open_games)?,
                (None, Some((seat, stamp))) => return self.write_seat(rules, seat, stamp),
                (None, None) => return Ok(()),
            };
            self.with_ledger(rules, |ledger| {
                ledger.unwritten_changes.pop_front();
                ledger.adopt_statistics(stored);
            });
        }
    }

    pub(super) fn write_seat(&self, rules: Rules, seat: Seat, stamp: Stamp) -> Result<(), Notice> {
        let (files, file) = (&self.files, File::Table(rules));
        let mut table: Table = files.read(file, Access::Edit)?.unwrap_or_default();
        table.put(seat, stamp);
        // With one window, saving a move never opens the statistics.
        if table.seats().len() > 1 {
            let mut stored = files.statistics(rules, Access::Look)?;
            let crowded_out = table.tidy(&stored);
            for game in crowded_out.iter().flat_map(Seat::attempts).filter(|game| game.is_open()) {
                stored = files.add_results(rules, &[Entry::new(game, Moment::now())])?;
            }
            self.with_ledger(rules, |ledger| ledger.adopt_statistics(stored));
        }
        files.write(file, &table)?;
        self.with_ledger(rules, |ledger| {
            if table.seats().len() > 1 && table.has_news(&ledger.table, stamp.window) {
                files.tell(Notice::TwoWindows);
            }
            ledger.adopt_table(table, stamp);
        });
        Ok(())
    }

    fn write_whole<T: Document + Clone + PartialEq>(
        &self,
        file: File,
        unwritten: fn(&mut State) -> &mut Option<T>,
    ) {
        let Some(document) = unwritten(&mut self.state()).clone() else { return };
        if self.files.or_tell(self.files.replace(file, &document)).is_some() {
            unwritten(&mut self.state()).take_if(|latest| *latest == document);
        }
    }

    fn write_merged<T: Merged>(&self, file: File, unwritten: fn(&mut State) -> &mut Option<T>) {
        let Some(news) = unwritten(&mut self.state()).clone() else { return };
        let written = self.files.read::<T>(file, Access::Edit).and_then(|whole| {
            let mut whole = whole.unwrap_or_default();
            whole.absorb(&news);
            self.files.write(file, &whole)
        });
        if self.files.or_tell(written).is_some() {
            unwritten(&mut self.state()).take_if(|latest| *latest == news);
        }
    }

    fn with_ledger<T>(&self, rules: Rules, act: impl FnOnce(&mut Ledger) -> T) -> Option<T> {
        self.state().ledgers.get_mut(&rules).map(act)
    }
}
