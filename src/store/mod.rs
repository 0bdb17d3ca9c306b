//! Saves, settings and statistics, as versioned RON in any [`Storage`]. No Bevy.
//!
//! A [`Store`] answers from memory as if every change were written, and a writer catches up.
//! `docs/storage.md` describes the files.

mod attempt;
mod backlog;
mod calendar;
mod day;
mod disk;
mod file;
mod files;
mod help;
mod history;
mod import;
mod ledger;
mod moment;
mod notice;
mod order;
mod pad_map;
mod past_games;
mod profile;
mod recent;
mod settings;
mod settings_change;
mod side;
mod stamp;
mod statistics;
mod storage;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod theme_choice;
mod unwritten;
mod whole_file;
mod won_deals;
mod writer;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub(crate) use attempt::Attempt;
pub(crate) use calendar::{Calendar, DailyWin};
pub(crate) use day::Day;
pub(crate) use disk::FileStorage;
pub(crate) use help::DealKey;
pub(crate) use history::PastGame;
pub(crate) use import::Imported;
pub(crate) use moment::{Id, Timestamp};
pub(crate) use notice::{Notice, Subject};
pub(crate) use pad_map::{PadButton, PadCommand, PadMap, PadModel};
pub(crate) use profile::{PROFILE_LIMIT, Profile, ProfileError};
pub(crate) use recent::Recent;
pub(crate) use settings::{CoachParts, NewGames, Settings, Speed};
pub(crate) use side::{Rival, RivalKind, SideGame, SideGameKind};
pub(crate) use stamp::Stamp;
pub(crate) use statistics::Tally;
#[cfg(target_family = "wasm")]
pub(crate) use storage::names_within;
pub(crate) use storage::{Lock, MemoryStorage, Storage};
pub(crate) use table::SavedGame;
pub(crate) use theme_choice::ThemeChoice;
pub(crate) use whole_file::write_whole_file;
pub(crate) use won_deals::CLASSIC_DEALS;
pub(crate) use writer::WriteMode;

use self::{
    backlog::{Backlog, State},
    file::{Document, File, GAMES},
    files::{Access, Files},
    history::Entry,
    ledger::{Change, Ledger},
    settings_change::SettingsChange,
    side::SideChange,
    stamp::Claim,
    statistics::Counted,
    table::TableChange,
    unwritten::{Editable, Unwritten},
    writer::Writer,
};
use crate::rules::{DealNumber, Rules};

/// One window's view of everything that is kept. Nothing here fails: trouble becomes a [`Notice`].
pub(crate) struct Store {
    backlog: Arc<Backlog>,
    writer: Writer,
    /// The saves that belong to the game on this window's table.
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
        let (claim, shown, recent) = (Claim::new(None), BTreeMap::new(), Recent::default());
        let mut store = Self { backlog, writer, claim, shown, recent };
        store.recent = store.read_recent();
        store
    }

    /// The player's own files.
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

    /// Whether any setting has ever been changed.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_settings(&self) -> bool {
        self.backlog.files.storage.read(&File::Settings.key(), 0).is_ok_and(|file| file.is_some())
    }

    /// Saves the fields in which the two differ, and leaves the others as they are in storage.
    pub(crate) fn change_settings(&mut self, before: Settings, after: Settings) {
        self.change(|state| state.settings.push(SettingsChange { before, after }));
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

    /// Makes the player's own game of these rules the one that the next window opens with.
    pub(crate) fn note_on_table(&mut self, game: &Attempt) {
        self.shown.insert(game.rules(), game.id);
        self.backlog.state().side.push(SideChange::Leave);
        self.note_played(game.rules());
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

    /// The window has put this seat on its table. Its saves replace that one's, and no other.
    pub(crate) fn claim_save(&mut self, seat: &SavedGame) {
        self.claim = Claim::new(seat.stamp());
    }

    /// Whether a stored seat is the one on this window's table, and no other window has changed it.
    pub(crate) fn is_own(&self, seat: &SavedGame) -> bool {
        self.claim.covers(seat.stamp())
    }

    pub(crate) fn save(&mut self, seat: &SavedGame) {
        let change = TableChange::Save(self.claim.advance(), Box::new(seat.clone()));
        self.with_ledger(seat.current.rules(), |ledger| ledger.save(change));
        self.note_on_table(&seat.current);
    }

    /// Saves only the clock and the help of the player's own game on this window's table.
    pub(crate) fn update(&mut self, game: &Attempt) {
        let change = TableChange::Update(self.claim, game.as_update());
        self.with_ledger(game.rules(), |ledger| ledger.save(change));
        self.writer.wake();
    }

    /// Adds a win to the statistics. It is written with the next [`Self::save`].
    pub(crate) fn count_win(&mut self, game: &Attempt) {
        let result = Change::Result(Box::new(Entry::new(game, Timestamp::now())));
        self.with_ledger(game.rules(), |ledger| ledger.change(result));
    }

    /// Adds a game that was left to the statistics, unless another window is playing it. It is
    /// written with the next [`Self::save`].
    pub(crate) fn count_loss(&mut self, game: &Attempt, left: Timestamp) {
        self.refresh();
        self.with_ledger(game.rules(), |ledger| {
            if !ledger.is_in_play(game) {
                ledger.change(Change::Result(Box::new(Entry::new(game, left))));
            }
        });
    }

    /// If a game that New Game has replaced counts as a loss, the streak that undo would bring back.
    pub(crate) fn streak_before_loss(&self, left: &Attempt) -> Option<u32> {
        self.with_ledger(left.rules(), |ledger| {
            ledger.is_undoable_loss(left).then(|| ledger.statistics.tally().streak)
        })
    }

    /// Whether any window has won this game lately.
    pub(crate) fn is_counted_as_won(&self, game: &Attempt) -> bool {
        self.with_ledger(game.rules(), |it| it.statistics.counted(game.id) == Some(Counted::Won))
    }

    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.with_ledger(rules, |ledger| {
            ledger.change(Change::Reset { open_games: ledger.open_games().into_iter().collect() });
        });
        self.writer.wake();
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

    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.contains(deal))
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.count())
    }

    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        let is_fair = |deal: &DealNumber| !deal.is_known_lost(rules);
        self.with_ledger(rules, |ledger| ledger.statistics.won_deals.unwon().find(is_fair))
    }

    /// Whether another thread has yet to write something.
    pub(crate) fn is_saving(&self) -> bool {
        matches!(self.writer, Writer::Thread(_)) && !self.backlog.is_empty()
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
