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
mod history;
mod import;
mod ledger;
mod moment;
mod notice;
mod pad_map;
mod profile;
mod recent;
mod settings;
mod side;
mod statistics;
mod storage;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod theme_choice;
mod won_deals;
mod writer;

use std::{collections::BTreeSet, sync::Arc};

pub(crate) use attempt::Attempt;
pub(crate) use calendar::{Calendar, DailyWin};
pub(crate) use day::Day;
pub(crate) use disk::FileStorage;
pub(crate) use history::PastGame;
pub(crate) use import::Imported;
pub(crate) use moment::{Id, Moment};
pub(crate) use notice::{Notice, Subject};
pub(crate) use pad_map::{PadButton, PadCommand, PadMap, PadModel};
pub(crate) use profile::{PROFILE_LIMIT, ProfileError};
pub(crate) use recent::Recent;
pub(crate) use settings::{CoachParts, NewGames, Settings, Speed};
pub(crate) use side::{Occasion, Rival, SideGame, Who};
pub(crate) use statistics::Tally;
#[cfg(target_family = "wasm")]
pub(crate) use storage::names_within;
pub(crate) use storage::{Lock, MemoryStorage, Storage};
pub(crate) use table::Seat;
pub(crate) use theme_choice::Choice;
pub(crate) use won_deals::CLASSIC_DEALS;
pub(crate) use writer::Writing;

use self::{
    backlog::Backlog,
    file::{Document, File, GAMES, Merged},
    files::{Access, Files},
    history::{Entry, Page, page_of},
    ledger::{Change, Ledger},
    table::Stamp,
    writer::Writer,
};
use crate::rules::{DealNumber, Rules};

/// One window's view of everything that is kept. Nothing here fails: trouble becomes a [`Notice`].
pub(crate) struct Store {
    backlog: Arc<Backlog>,
    writer: Writer,
    last_save: Stamp,
    recent: Recent,
}

impl Store {
    pub(crate) fn new(storage: impl Storage + 'static, writing: Writing) -> Self {
        let backlog = Arc::new(Backlog::new(Files::new(Box::new(storage))));
        let writer = Writer::new(&backlog, writing);
        let mut store =
            Self { backlog, writer, last_save: Stamp::first(), recent: Recent::default() };
        store.recent = store.read(File::Recent);
        store
    }

    /// The player's own files.
    pub(crate) fn on_disk(writing: Writing) -> Self {
        let folders = FileStorage::for_player();
        folders.map_or_else(Self::unavailable, |folders| Self::new(folders, writing))
    }

    /// Keeps nothing past this run, and says so.
    pub(crate) fn unavailable() -> Self {
        let store = Self::new(MemoryStorage::default(), Writing::AtOnce);
        store.backlog.files.tell(Notice::Unavailable);
        store
    }

    pub(crate) fn read_settings(&self) -> Settings {
        let unwritten = self.backlog.state().unwritten_settings.clone();
        unwritten.unwrap_or_else(|| self.read(File::Settings))
    }

    /// Whether any setting has ever been changed.
    #[cfg(target_family = "wasm")]
    pub(crate) fn has_settings(&self) -> bool {
        self.backlog.files.storage.read(&File::Settings.key(), 0).is_ok_and(|file| file.is_some())
    }

    pub(crate) fn save_settings(&mut self, settings: Settings) {
        self.backlog.state().unwritten_settings = Some(settings);
        self.writer.wake();
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.recent
    }

    /// Makes these the rules that the next window opens with.
    pub(crate) fn note_played(&mut self, rules: Rules) {
        self.recent.note(rules);
        self.backlog.state().unwritten_recent = Some(self.recent.clone());
        self.writer.wake();
    }

    /// The saved games that are not won, the one to resume first.
    pub(crate) fn unfinished(&self, rules: Rules) -> Vec<Seat> {
        self.with_ledger(rules, |ledger| {
            let seats = ledger.table.unfinished(self.last_save.window, &ledger.statistics);
            seats.into_iter().cloned().collect()
        })
    }

    /// Before a saved game is taken up. If this window left another beside it, it goes on as a new
    /// window, whose saves do not replace that one.
    pub(crate) fn take_up(&mut self, seat: &Seat) {
        let (rules, window) = (seat.current.rules(), self.last_save.window);
        if !seat.is_from(window) && self.with_ledger(rules, |it| it.table.has_seat_of(window)) {
            self.last_save = Stamp::first();
        }
    }

    /// The game that was saved last, even if it is won.
    pub(crate) fn last_saved(&self, rules: Rules) -> Option<Seat> {
        self.with_ledger(rules, |ledger| ledger.table.seats().first().cloned())
    }

    pub(crate) fn save(&mut self, seat: &Seat) {
        let rules = seat.current.rules();
        self.last_save.save += 1;
        self.with_ledger(rules, |ledger| ledger.save(seat.clone(), self.last_save));
        self.note_played(rules);
    }

    /// Adds a win or a loss to the statistics. It is written with the next [`Self::save`].
    pub(crate) fn count(&mut self, attempt: &Attempt, ended: Moment) {
        let result = Change::Result(Box::new(Entry::new(attempt, ended)));
        self.with_ledger(attempt.rules(), |ledger| ledger.change(result));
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

    fn known_rules(&self) -> BTreeSet<Rules> {
        let files = &self.backlog.files;
        let folders = files.or_tell(files.storage.list(GAMES).map_err(Notice::from));
        let mut known: BTreeSet<Rules> = self.backlog.state().ledgers.keys().copied().collect();
        known.extend(folders.iter().flatten().filter_map(|name| text::rules::named(name)));
        known
    }

    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.with_ledger(rules, |ledger| {
            let undoable = usize::from(ledger.undoable_loss().is_some());
            (ledger.statistics.entries as usize).saturating_add(undoable)
        })
    }

    /// Some of the games that have ended, newest first. It reads only the pages that hold them.
    pub(crate) fn history(&self, rules: Rules, skip: usize, take: usize) -> Vec<PastGame> {
        let (on_pages, newest) = self.with_ledger(rules, |ledger| {
            let unwritten = &ledger.unwritten_entries;
            let newest = ledger.undoable_loss().into_iter().chain(unwritten.iter().rev().cloned());
            (ledger.entries_on_pages(), newest.collect::<Vec<_>>())
        });
        let older = (0..on_pages).rev().skip(skip.saturating_sub(newest.len()));
        let mut found: Vec<Entry> = newest.into_iter().skip(skip).take(take).collect();
        let mut wanted = older.take(take - found.len());
        if let Some(high) = wanted.next() {
            let low = wanted.next_back().unwrap_or(high);
            for page in (page_of(low)..=page_of(high)).rev() {
                let entries = self.read::<Page>(File::Page(rules, page)).0.into_iter().rev();
                found.extend(entries.filter(|entry| (low..=high).contains(&entry.number)));
            }
        }
        found.into_iter().map(PastGame::from).collect()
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

    /// The news is taken before the file is read, so a write between the two loses nothing.
    fn read_with<T: Merged>(&self, file: File, news: Option<T>) -> T {
        let mut whole: T = self.read(file);
        news.inspect(|news| whole.absorb(news));
        whole
    }

    fn with_ledger<T>(&self, rules: Rules, act: impl FnOnce(&mut Ledger) -> T) -> T {
        let load = || Ledger::load(&self.backlog.files, rules);
        act(self.backlog.state().ledgers.entry(rules).or_insert_with(load))
    }
}
