//! Saves, settings and statistics, as versioned RON in any [`Storage`]. No Bevy.
//!
//! A [`Store`] answers from memory as if every change were written, and a writer catches up.
//! `docs/storage.md` describes the files.

mod attempt;
mod backlog;
mod calendar;
#[cfg(any(test, feature = "app"))]
mod claim;
mod day;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod file;
mod files;
mod help;
mod history;
mod id;
mod import;
mod ledger;
#[cfg(any(test, feature = "app"))]
mod ledger_writes;
mod notice;
mod order;
mod pad_map;
#[cfg(any(test, feature = "app"))]
mod past_games;
#[cfg(any(test, feature = "app"))]
mod play;
mod profile;
mod recent;
mod results;
mod settings;
mod settings_change;
mod side;
mod stamp;
mod statistics;
mod storage;
mod table;
#[cfg(any(test, feature = "app"))]
mod table_change;
#[cfg(test)]
mod tests;
mod text;
mod theme_choice;
mod timestamp;
mod unwritten;
#[cfg(not(target_family = "wasm"))]
mod whole_file;
mod won_deals;
mod writer;
#[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
mod writer_thread;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub(crate) use attempt::Attempt;
pub(crate) use calendar::Calendar;
pub(crate) use day::Day;
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::FileStorage;
pub(crate) use id::Id;
pub(crate) use notice::{Notice, Subject};
pub(crate) use pad_map::PadMap;
pub(crate) use profile::{PROFILE_LIMIT, Profile, ProfileError};
pub(crate) use recent::Recent;
pub(crate) use settings::{CoachParts, Settings};
pub(crate) use side::SideGameKind;
pub(crate) use stamp::Stamp;
pub(crate) use statistics::Tally;
#[cfg(target_family = "wasm")]
pub(crate) use storage::names_within;
pub(crate) use storage::{Lock, MemoryStorage, Storage};
pub(crate) use table::SavedGame;
pub(crate) use theme_choice::ThemeChoice;
pub(crate) use timestamp::Timestamp;
#[cfg(not(target_family = "wasm"))]
pub(crate) use whole_file::write_whole_file;
#[cfg(feature = "app")]
pub(crate) use won_deals::CLASSIC_DEALS;
pub(crate) use writer::WriteMode;
#[cfg(any(test, feature = "app"))]
pub(crate) use {
    calendar::DailyWin,
    help::DealKey,
    import::Imported,
    pad_map::{PadButton, PadCommand, PadModel},
    past_games::PastGame,
    settings::{NewGames, Speed},
    side::{Rival, RivalKind, SideGame},
};

#[cfg(any(test, feature = "app"))]
use self::claim::Claim;
use self::{
    backlog::{Backlog, State},
    file::{Document, File, GAMES},
    files::{Access, Files},
    help::Help,
    history::Entry,
    ledger::Ledger,
    settings_change::SettingsChange,
    side::Side,
    unwritten::{Editable, Unwritten},
    writer::Writer,
};
use crate::rules::{Rules, Start};

/// One window's view of everything that is kept. Nothing here fails: trouble becomes a [`Notice`].
pub(crate) struct Store {
    backlog: Arc<Backlog>,
    writer: Writer,
    /// The saves that belong to the game on this window's table.
    #[cfg(any(test, feature = "app"))]
    claim: Claim,
    /// The game that this window last had on its table in each rule set.
    shown: BTreeMap<Rules, Id>,
    /// As this window has played them. Another window's game does not change it.
    recent: Recent,
}

impl Store {
    pub(crate) fn new(storage: impl Storage + 'static, writing: WriteMode) -> Self {
        let backlog = Arc::new(Backlog::new(Files::new(Box::new(storage))));
        let writer = Writer::new(&backlog, writing);
        let mut store = Self {
            backlog,
            writer,
            #[cfg(any(test, feature = "app"))]
            claim: Claim::new(None),
            shown: BTreeMap::new(),
            recent: Recent::default(),
        };
        store.recent = store.read_recent();
        store
    }

    /// The player's own files.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn on_disk(writing: WriteMode) -> Self {
        let folders = FileStorage::for_player();
        folders.map_or_else(Self::unavailable, |folders| Self::new(folders, writing))
    }

    /// Keeps nothing past this run, and says so.
    pub(crate) fn unavailable() -> Self {
        let store = Self::new(MemoryStorage::default(), WriteMode::AtOnce);
        store.backlog.files.tell(Notice::Unavailable);
        store
    }

    pub(crate) fn read_settings(&self) -> Settings {
        self.read_with_changes(File::Settings, |state| &state.settings)
    }

    /// Saves the fields in which the two differ, and leaves the others as they are in storage.
    pub(crate) fn change_settings(&mut self, before: Settings, after: Settings) {
        self.change(|state| state.settings.push(SettingsChange { before, after }));
    }

    pub(crate) fn calendar(&self) -> Calendar {
        self.read_with_changes(File::Daily, |state| &state.calendar)
    }

    /// Reads the file, so a caller with several questions should keep the result.
    pub(crate) fn help(&self) -> Help {
        self.read_with_changes(File::Help, |state| &state.help)
    }

    /// The last day on which the player had help with this deal.
    pub(crate) fn last_help(&self, start: Start) -> Option<Day> {
        self.help().last_day(start)
    }

    fn side(&self) -> Side {
        self.read_with_changes(File::Side, |state| &state.side)
    }

    /// The side game that the next window opens with, if it does not open the player's own game.
    pub(crate) fn side_game_on_table(&self) -> Option<(SideGameKind, SavedGame)> {
        let Side { on_table, games } = self.side();
        let game = games.into_iter().find(|game| Some(game.id()) == on_table)?;
        Some((game.kind.clone(), game.saved_game()?))
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.recent
    }

    fn read_recent(&self) -> Recent {
        self.read_with_changes(File::Recent, |state| &state.recent)
    }

    fn note_played(&mut self, rules: Rules) {
        self.recent.apply(&rules);
        self.change(|state| state.recent.push(rules));
    }

    /// Every saved game of a rule set, the one that was played last first.
    pub(crate) fn saved_games(&self, rules: Rules) -> Vec<SavedGame> {
        self.with_ledger(rules, |ledger| ledger.table.saved_games().to_vec())
    }

    /// The saved games that are not won, the one to resume first.
    pub(crate) fn unfinished(&self, rules: Rules) -> Vec<SavedGame> {
        let shown = self.shown.get(&rules).copied();
        self.with_ledger(rules, |ledger| {
            ledger.table.unfinished(shown, &ledger.statistics).into_iter().cloned().collect()
        })
    }

    /// The game that was played last, even if it is won.
    pub(crate) fn last_saved(&self, rules: Rules) -> Option<SavedGame> {
        self.with_ledger(rules, |ledger| ledger.table.saved_games().first().cloned())
    }

    pub(crate) fn tally(&self, rules: Rules) -> Tally {
        self.with_ledger(rules, |ledger| ledger.tally())
    }

    /// The rule sets in which a game has been played, in the order of the picker.
    pub(crate) fn played_rules(&self) -> Vec<Rules> {
        self.known_rules().into_iter().filter(|&rules| self.tally(rules).played > 0).collect()
    }

    /// The rule sets that have any files, in the order of the picker.
    pub(crate) fn known_rules(&self) -> BTreeSet<Rules> {
        let files = &self.backlog.files;
        let folders = files.or_tell(files.storage.list(GAMES).map_err(Notice::from));
        let mut known: BTreeSet<Rules> = self.backlog.state().ledgers.keys().copied().collect();
        known.extend(folders.iter().flatten().filter_map(|name| text::rules::named(name)));
        known
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.count())
    }

    /// Forgets what was read, so that the next answers include what other windows have done.
    pub(crate) fn refresh(&self) {
        self.backlog.state().ledgers.retain(|_, ledger| !ledger.is_written());
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.backlog.files.take_notices()
    }

    /// Returns once every change has been written or has failed.
    pub(crate) fn flush(&mut self) {
        self.writer.flush();
    }

    /// Reads every result by its number, the unwritten ones too.
    fn visit_history(&self, rules: Rules, mut visit: impl FnMut(Entry)) -> Result<(), Notice> {
        let (on_pages, unwritten) = self.with_ledger(rules, |ledger| {
            (ledger.entries_on_pages(), ledger.unwritten_entries.clone())
        });
        self.backlog.files.visit_history(rules, on_pages, &mut visit)?;
        unwritten.into_iter().for_each(visit);
        Ok(())
    }

    fn read<T: Document>(&self, file: File) -> T {
        let files = &self.backlog.files;
        files.or_tell(files.read(file, Access::Look)).flatten().unwrap_or_default()
    }

    /// The changes are taken before the file is read, so a write between the two loses nothing.
    fn read_with_changes<T: Document + Editable>(
        &self,
        file: File,
        unwritten: fn(&State) -> &Unwritten<T>,
    ) -> T {
        let changes = unwritten(&self.backlog.state()).clone();
        changes.applied_to(self.read(file))
    }

    fn change(&self, add_change: impl FnOnce(&mut State)) {
        add_change(&mut self.backlog.state());
        self.writer.wake();
    }

    fn with_ledger<T>(&self, rules: Rules, act: impl FnOnce(&mut Ledger) -> T) -> T {
        let load = || Ledger::load(&self.backlog.files, rules);
        act(self.backlog.state().ledgers.entry(rules).or_insert_with(load))
    }
}
