//! The changes that have not been written yet. They are written in an order that is safe if the
//! program crashes at any point.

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
    live_race::SavedRace,
    rule_set::RuleSetData,
    side_games::SideGames,
    table::Table,
    unwritten::{Editable, Unwritten},
};
use crate::{daily::Challenge, rules::Rules};

/// The state that the store and its writer share. The writer never holds the lock on it while it
/// uses the disk.
pub(super) struct PendingWrites {
    pub files: Files,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    /// A rule set stays in this cache at least until all its changes are written.
    pub rule_sets: BTreeMap<Rules, RuleSetData>,
    pub settings: Unwritten<Settings>,
    pub recent: Unwritten<Recent>,
    pub side: Unwritten<SideGames>,
    pub calendars: BTreeMap<Challenge, Unwritten<Calendar>>,
    pub race: Unwritten<Option<SavedRace>>,
    pub help: Unwritten<Help>,
}

impl State {
    pub(super) fn calendar(&mut self, challenge: Challenge) -> &mut Unwritten<Calendar> {
        self.calendars.entry(challenge).or_default()
    }

    /// Whether all changes are written to the files that do not belong to a rule set.
    pub(super) fn are_shared_files_written(&self) -> bool {
        self.settings.is_empty()
            && self.recent.is_empty()
            && self.side.is_empty()
            && self.calendars.values().all(Unwritten::is_empty)
            && self.race.is_empty()
            && self.help.is_empty()
    }
}

impl PendingWrites {
    pub(super) fn new(files: Files) -> Self {
        Self { files, state: Mutex::default() }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_empty(&self) -> bool {
        let state = self.state();
        state.rule_sets.values().all(RuleSetData::is_written)
            && state.are_shared_files_written()
            && !self.files.needs_repair()
    }

    /// Tries once to write every change. A change that fails gives a notice, and is kept for the
    /// next try.
    pub(super) fn write(&self) {
        if self.is_empty() {
            return;
        }
        let files = &self.files;
        let Some(_lock) = files.or_notify(files.storage.lock().map_err(Notice::from)) else {
            return;
        };
        for file in files.take_files_to_repair() {
            files.or_notify(self.repair(file));
        }
        self.write_shared(File::Help, |state| &mut state.help);
        #[cfg(any(test, feature = "app"))]
        self.write_rule_sets();
        for challenge in Challenge::ALL {
            self.write_shared(File::Daily(challenge), |state| state.calendar(challenge));
        }
        self.write_shared(File::LiveRace, |state| &mut state.race);
        self.write_shared(File::SideGames, |state| &mut state.side);
        self.write_shared(File::Recent, |state| &mut state.recent);
        self.write_shared(File::Settings, |state| &mut state.settings);
    }

    fn repair(&self, file: File) -> Result<(), Notice> {
        let files = &self.files;
        match file {
            File::Settings => files.repair::<Settings>(file),
            File::Recent => files.repair::<Recent>(file),
            File::SideGames => files.repair::<SideGames>(file),
            File::Daily(_) => files.repair::<Calendar>(file),
            File::LiveRace => files.repair::<Option<SavedRace>>(file),
            File::Help => files.repair::<Help>(file),
            File::Table(_) => files.repair::<Table>(file),
            File::Page(..) => files.repair::<Page>(file),
            File::Profile => Ok(()),
            File::Statistics(rules) => {
                files.write(file, &files.statistics(rules, Access::ForWriting)?)
            }
            File::Order(rules) => {
                let stored = files.sort_history(rules)?;
                self.with_rule_set(rules, |data| data.adopt_statistics(stored));
                Ok(())
            }
        }
    }

    fn write_shared<T: Document + Editable + Clone + PartialEq>(
        &self,
        file: File,
        unwritten: impl Fn(&mut State) -> &mut Unwritten<T>,
    ) {
        let changes = unwritten(&mut self.state()).clone();
        if changes.is_empty() {
            return;
        }
        let written = self.files.read::<T>(file, Access::ForWriting).and_then(|stored| {
            let changed = changes.applied_to(stored.clone().unwrap_or_default());
            let is_same = stored.unwrap_or_default() == changed;
            if is_same { Ok(()) } else { self.files.write(file, &changed) }
        });
        if self.files.or_notify(written).is_some() {
            unwritten(&mut self.state()).remove(&changes);
        }
    }

    pub(super) fn with_rule_set<T>(
        &self,
        rules: Rules,
        act: impl FnOnce(&mut RuleSetData) -> T,
    ) -> Option<T> {
        self.state().rule_sets.get_mut(&rules).map(act)
    }
}
