//! Keeps saved games, settings and statistics as versioned RON files in any [`Storage`]. No Bevy.
//!
//! A [`Store`] answers from memory as if every change were already written, and a writer saves the
//! changes afterwards. `docs/storage.md` describes the files.

#[cfg(not(target_family = "wasm"))]
mod atomic_write;
mod attempt;
mod calendar;
#[cfg(any(test, feature = "app"))]
mod claim;
#[cfg(any(test, feature = "app"))]
mod daily_game;
#[cfg(any(test, feature = "app"))]
mod daily_wins;
mod day;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod file;
mod files;
mod game_files;
mod help;
mod history;
mod id;
mod import;
#[cfg(not(target_family = "wasm"))]
mod language_files;
mod live_race;
#[cfg(any(test, feature = "app"))]
mod month;
mod notice;
mod order;
mod own_files;
mod pad_map;
#[cfg(any(test, feature = "app"))]
mod past_games;
mod pending;
#[cfg(any(test, feature = "app"))]
mod play;
mod profile;
mod recent;
mod results;
mod rule_set;
#[cfg(any(test, feature = "app"))]
mod rule_set_writes;
mod settings;
mod settings_change;
mod side_games;
mod stamp;
mod statistics;
mod storage;
mod table;
#[cfg(any(test, feature = "app"))]
mod table_change;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod theme_choice;
mod timestamp;
mod unwritten;
mod won_deals;
mod writer;
#[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
mod writer_thread;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[cfg(not(target_family = "wasm"))]
pub(crate) use atomic_write::write_whole_file;
pub(crate) use attempt::Attempt;
pub(crate) use calendar::Calendar;
pub(crate) use day::Day;
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::FileStorage;
#[cfg(not(target_family = "wasm"))]
pub(crate) use game_files::GameFileProblem;
pub(crate) use game_files::{GameFolder, read_game_file};
pub(crate) use id::Id;
#[cfg(not(target_family = "wasm"))]
pub(crate) use language_files::{LanguageFileError, LanguageFolder, read_language_file};
pub(crate) use notice::{Notice, Subject};
#[cfg(feature = "app")]
pub(crate) use own_files::read_file_start;
pub(crate) use pad_map::PadMap;
pub(crate) use profile::{PROFILE_LIMIT, Profile, ProfileError};
pub(crate) use recent::Recent;
pub(crate) use settings::{CoachParts, Settings};
#[cfg(feature = "app")]
pub(crate) use settings::{CoachView, ScoreSetting};
pub(crate) use side_games::SideGameKind;
pub(crate) use stamp::Stamp;
pub(crate) use statistics::Tally;
#[cfg(target_family = "wasm")]
pub(crate) use storage::names_within;
pub(crate) use storage::{Lock, MemoryStorage, Storage};
pub(crate) use table::SavedGame;
pub(crate) use theme_choice::ThemeChoice;
pub(crate) use timestamp::Timestamp;
#[cfg(feature = "app")]
pub(crate) use won_deals::CLASSIC_DEALS;
pub(crate) use writer::WriteMode;
#[cfg(any(test, feature = "app"))]
pub(crate) use {
    calendar::DailyWin,
    daily_game::DailyGame,
    daily_wins::{DailyWins, Medal},
    help::DealKey,
    import::Imported,
    live_race::{
        Contestant, Entrant, MatchLength, RaceEntry, RaceSetup, RivalSpeed, SavedRace, Seat,
    },
    month::Month,
    pad_map::{PadButton, PadCommand, PadModel},
    past_games::{GameResult, PastGame},
    settings::{NewGames, Speed},
    side_games::{Rival, RivalKind, SideGame},
    statistics::win_rate,
};

#[cfg(any(test, feature = "app"))]
use self::claim::Claim;
#[cfg(feature = "app")]
pub(crate) use self::settings::WinEffect;
use self::{
    file::{Document, File, GAMES},
    files::Files,
    help::Help,
    history::Entry,
    pending::{PendingWrites, State},
    rule_set::RuleSetData,
    settings_change::SettingsChange,
    side_games::SideGames,
    unwritten::{Editable, Unwritten},
    writer::Writer,
};
use crate::{
    daily::Challenge,
    rules::{Rules, Start, description::Scoring},
};

/// One window's view of everything that is stored. Its methods do not fail: a problem with storage
/// becomes a [`Notice`].
pub(crate) struct Store {
    pending: Arc<PendingWrites>,
    writer: Writer,
    /// Which saves this window's next save may replace.
    #[cfg(any(test, feature = "app"))]
    claim: Claim,
    /// For each rule set, the game that this window showed last.
    shown: BTreeMap<Rules, Id>,
    /// The rule sets that this window played last. Games in other windows do not change it.
    recent: Recent,
}

impl Store {
    pub(crate) fn new(storage: impl Storage + 'static, writing: WriteMode) -> Self {
        let pending = Arc::new(PendingWrites::new(Files::new(Box::new(storage))));
        let writer = Writer::new(&pending, writing);
        let mut store = Self {
            pending,
            writer,
            #[cfg(any(test, feature = "app"))]
            claim: Claim::new(None),
            shown: BTreeMap::new(),
            recent: Recent::default(),
        };
        store.recent = store.read_recent();
        store
    }

    /// A store in the player's data folder.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn on_disk(writing: WriteMode) -> Self {
        let folders = FileStorage::for_player();
        folders.map_or_else(Self::unavailable, |folders| Self::new(folders, writing))
    }

    /// A store that keeps everything only in memory, with a notice that tells the player so.
    pub(crate) fn unavailable() -> Self {
        let store = Self::new(MemoryStorage::default(), WriteMode::AtOnce);
        store.pending.files.notify(Notice::Unavailable);
        store
    }

    pub(crate) fn read_settings(&self) -> Settings {
        self.read_with_changes(File::Settings, |state| &state.settings)
    }

    /// Saves the fields that differ between `before` and `after`. Other fields stay as they are in
    /// storage.
    pub(crate) fn change_settings(&mut self, before: Settings, after: Settings) {
        self.change(|state| state.settings.push(SettingsChange { before, after }));
    }

    pub(crate) fn calendar(&self, challenge: Challenge) -> Calendar {
        self.read_with_changes(File::Daily(challenge), |state| state.calendar(challenge))
    }

    /// The deals that had help. This reads the file, so keep the result if you need it several
    /// times.
    pub(crate) fn help(&self) -> Help {
        self.read_with_changes(File::Help, |state| &state.help)
    }

    /// The last day on which the player had help with this deal.
    pub(crate) fn last_help(&self, start: Start) -> Option<Day> {
        self.help().last_day(start)
    }

    fn side(&self) -> SideGames {
        self.read_with_changes(File::SideGames, |state| &state.side)
    }

    /// The side game that the next window opens with, if it does not open the player's own game.
    pub(crate) fn side_game_on_table(&self) -> Option<(SideGameKind, SavedGame)> {
        let SideGames { on_table, games } = self.side();
        let game = games.into_iter().find(|game| Some(game.id()) == on_table)?;
        Some((game.kind.clone(), game.saved_game()?))
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.recent
    }

    fn read_recent(&self) -> Recent {
        self.read_with_changes(File::Recent, |state| &state.recent)
    }

    fn mark_as_played(&mut self, rules: Rules) {
        self.recent.apply(&rules);
        self.change(|state| state.recent.push(rules));
    }

    /// Every saved game of a rule set, most recently played first.
    pub(crate) fn saved_games(&self, rules: Rules) -> Vec<SavedGame> {
        self.with_rule_set(rules, |data| data.table.saved_games().to_vec())
    }

    /// The saved games that are not won. The first is the one to resume.
    pub(crate) fn unfinished(&self, rules: Rules) -> Vec<SavedGame> {
        let shown = self.shown.get(&rules).copied();
        self.with_rule_set(rules, |data| {
            data.table.unfinished(shown, &data.statistics).into_iter().cloned().collect()
        })
    }

    /// The game that was played last, even if it is won.
    pub(crate) fn last_saved(&self, rules: Rules) -> Option<SavedGame> {
        self.with_rule_set(rules, |data| data.table.saved_games().first().cloned())
    }

    pub(crate) fn tally(&self, rules: Rules) -> Tally {
        self.with_rule_set(rules, |data| data.tally())
    }

    /// The rule sets in which a game has been played, in the order of the picker.
    pub(crate) fn played_rules(&self) -> Vec<Rules> {
        self.known_rules().into_iter().filter(|&rules| self.tally(rules).played > 0).collect()
    }

    /// The rule sets that have any files, in the order of the picker.
    pub(crate) fn known_rules(&self) -> BTreeSet<Rules> {
        let files = &self.pending.files;
        let folders = files.or_notify(files.storage.list(GAMES).map_err(Notice::from));
        let mut known: BTreeSet<Rules> = self.pending.state().rule_sets.keys().copied().collect();
        known.extend(folders.iter().flatten().filter_map(|name| self.rules_of_folder(name)));
        known
    }

    /// The folder of a player's game does not name all of its rules, but its saved games hold them.
    fn rules_of_folder(&self, name: &str) -> Option<Rules> {
        let from_saves = |key: String| {
            // A table's size limit is the same for all rules.
            let file = File::Table(Rules::default());
            let bytes = self.pending.files.storage.read(&key, file.limit() + 1).ok()??;
            let table: table::Table = File::parse(&bytes)?;
            Some(table.saved_games().first()?.current.rules())
                .filter(|&rules| text::rules::name(rules) == name)
        };
        let key = file::table_key(name);
        text::rules::named(name)
            .or_else(|| from_saves(key.clone()))
            .or_else(|| from_saves(key + ".bak"))
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.with_rule_set(rules, |data| data.statistics.won_deals.count())
    }

    /// The highest score of an unassisted game.
    pub(crate) fn best_score(&self, rules: Rules, scoring: Scoring) -> Option<i32> {
        self.with_rule_set(rules, |data| data.statistics.best_scores.get(&scoring).copied())
    }

    /// The sum of the Vegas scores of the games that have ended.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn vegas_balance(&self, rules: Rules) -> i32 {
        self.with_rule_set(rules, |data| data.statistics.vegas_balance.unwrap_or(0))
    }

    /// Drops the cached files, so that later answers include changes from other windows.
    pub(crate) fn refresh(&self) {
        self.pending.state().rule_sets.retain(|_, data| !data.is_written());
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.pending.files.take_notices()
    }

    /// Returns once every change has been written or has failed.
    pub(crate) fn flush(&mut self) {
        self.writer.flush();
    }

    /// Calls `visit` with every result in order of its number, including those not written yet.
    fn visit_history(&self, rules: Rules, mut visit: impl FnMut(Entry)) -> Result<(), Notice> {
        let (on_pages, unwritten) = self
            .with_rule_set(rules, |data| (data.entries_on_pages(), data.unwritten_entries.clone()));
        self.pending.files.visit_history(rules, on_pages, &mut visit)?;
        unwritten.into_iter().for_each(visit);
        Ok(())
    }

    /// Reads a file and applies the unwritten changes to it. The changes are copied first, so none
    /// is missed if the writer saves them in between.
    fn read_with_changes<T: Document + Editable>(
        &self,
        file: File,
        unwritten: impl FnOnce(&mut State) -> &Unwritten<T>,
    ) -> T {
        let changes = unwritten(&mut self.pending.state()).clone();
        changes.applied_to(self.pending.files.read_or_default(file))
    }

    fn change(&self, add_change: impl FnOnce(&mut State)) {
        add_change(&mut self.pending.state());
        self.writer.wake();
    }

    fn with_rule_set<T>(&self, rules: Rules, act: impl FnOnce(&mut RuleSetData) -> T) -> T {
        let load = || RuleSetData::load(&self.pending.files, rules);
        act(self.pending.state().rule_sets.entry(rules).or_insert_with(load))
    }
}
