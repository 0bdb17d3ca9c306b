//! What is waiting to be written, and the order that makes a crash at any point harmless.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    Calendar, Notice, Recent, Settings,
    file::{Document, File},
    files::{Access, Files},
    help::Help,
    history::Page,
    ledger::Ledger,
    side::Side,
    table::Table,
    unwritten::{Editable, Unwritten},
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
    pub settings: Unwritten<Settings>,
    pub recent: Unwritten<Recent>,
    pub side: Unwritten<Side>,
    pub calendar: Unwritten<Calendar>,
    pub help: Unwritten<Help>,
}

impl State {
    /// Of the files that belong to no one rule set.
    pub(super) fn are_shared_files_written(&self) -> bool {
        self.settings.is_empty()
            && self.recent.is_empty()
            && self.side.is_empty()
            && self.calendar.is_empty()
            && self.help.is_empty()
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
        self.write_shared(File::Help, |state| &mut state.help);
        #[cfg(any(test, feature = "app"))]
        self.write_ledgers();
        self.write_shared(File::Daily, |state| &mut state.calendar);
        self.write_shared(File::Side, |state| &mut state.side);
        self.write_shared(File::Recent, |state| &mut state.recent);
        self.write_shared(File::Settings, |state| &mut state.settings);
    }

    fn mend(&self, file: File) -> Result<(), Notice> {
        let files = &self.files;
        match file {
            File::Settings => files.mend::<Settings>(file),
            File::Recent => files.mend::<Recent>(file),
            File::Side => files.mend::<Side>(file),
            File::Daily => files.mend::<Calendar>(file),
            File::Help => files.mend::<Help>(file),
            File::Table(_) => files.mend::<Table>(file),
            File::Page(..) => files.mend::<Page>(file),
            File::Profile => Ok(()),
            File::Statistics(rules) => files.write(file, &files.statistics(rules, Access::Edit)?),
            File::Order(rules) => {
                let stored = files.sort_history(rules)?;
                self.with_ledger(rules, |ledger| ledger.adopt_statistics(stored));
                Ok(())
            }
        }
    }

    fn write_shared<T: Document + Editable + Clone + PartialEq>(
        &self,
        file: File,
        unwritten: fn(&mut State) -> &mut Unwritten<T>,
    ) {
        let changes = unwritten(&mut self.state()).clone();
        if changes.is_empty() {
            return;
        }
        let written = self.files.read::<T>(file, Access::Edit).and_then(|stored| {
            let changed = changes.applied_to(stored.clone().unwrap_or_default());
            let is_same = stored.unwrap_or_default() == changed;
            if is_same { Ok(()) } else { self.files.write(file, &changed) }
        });
        if self.files.or_tell(written).is_some() {
            unwritten(&mut self.state()).remove(&changes);
        }
    }

    pub(super) fn with_ledger<T>(
        &self,
        rules: Rules,
        act: impl FnOnce(&mut Ledger) -> T,
    ) -> Option<T> {
        self.state().ledgers.get_mut(&rules).map(act)
    }
}
