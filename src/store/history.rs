//! The games that have ended, in pages, so that no reader or writer touches more than a few.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, Notice, Timestamp,
    file::{Document, File, history_folder},
    files::{Access, Files},
    moment::Id,
    statistics::Statistics,
    text::{Millis, RecordText},
};
use crate::rules::{Record, Rules};

pub(super) const PAGE_LENGTH: u32 = 32;

/// A page of games this long still fits its file.
pub(super) const MOST_STEPS: usize = 40_000;

/// A game that was won or given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    /// [`Game::replay`](crate::rules::Game::replay) checks it.
    pub record: Record,
    pub won: bool,
    pub assisted: bool,
    pub time: Duration,
    pub moves: usize,
    pub ended: Timestamp,
    /// The day whose deal it was, for a daily win. Those count in no statistics.
    pub daily: Option<Day>,
}

/// A result, as the history keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    /// Its place in the history, which [`Statistics::count`] gives it.
    pub number: u32,
    pub id: Id,
    pub won: bool,
    pub assisted: bool,
    pub time_ms: Millis,
    pub moves: usize,
    pub ended: Timestamp,
    pub record: RecordText,
}

/// How far a game had got when it ended. Of two results of one game, the greater one stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Progress {
    pub won: bool,
    moves: usize,
    time_ms: Millis,
}

/// A result without its record, which is all that sorting and streaks need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub number: u32,
    pub id: Id,
    pub progress: Progress,
    pub assisted: bool,
    pub ended: Timestamp,
}

impl Entry {
    pub(super) fn new(attempt: &Attempt, ended: Timestamp) -> Self {
        let mut record = attempt.game.record().clone();
        record.steps.truncate(MOST_STEPS);
        record.cursor = record.cursor.min(MOST_STEPS);
        let (time_ms, moves) = (attempt.clock.into(), attempt.game.move_count());
        let Attempt { id, has_won: won, assisted, .. } = *attempt;
        Self { number: 0, id, won, assisted, time_ms, moves, ended, record: (&record).into() }
    }

    pub(super) fn progress(&self) -> Progress {
        Progress { won: self.won, moves: self.moves, time_ms: self.time_ms }
    }

    pub(super) fn summary(&self) -> Summary {
        let Self { number, id, assisted, ended, .. } = *self;
        Summary { number, id, progress: self.progress(), assisted, ended }
    }

    /// Whether this is a result of that game, and its record has all of the game's steps.
    pub(super) fn includes(&self, game: &Attempt) -> bool {
        let has_all_steps = |own: Record| own.steps.starts_with(&game.game.record().steps);
        self.id == game.id && self.record.parsed().is_some_and(has_all_steps)
    }

    fn shares_page(&self, other: &Self) -> bool {
        page_of(self.number) == page_of(other.number)
    }
}

impl PastGame {
    pub(super) fn of(
        Entry { record, won, assisted, time_ms, moves, ended, .. }: Entry,
    ) -> Option<Self> {
        let (record, time) = (record.parsed()?, time_ms.into());
        Some(Self { record, won, assisted, time, moves, ended, daily: None })
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Page(pub Vec<Entry>);

impl Document for Page {
    fn is_sound(&self, file: File) -> bool {
        let place = |entry: &Entry| File::Page(entry.record.rules(), page_of(entry.number));
        self.0.iter().all(|entry| place(entry) == file)
            && self.0.is_sorted_by(|earlier, later| earlier.number < later.number)
    }
}

pub(super) fn page_of(number: u32) -> u32 {
    number / PAGE_LENGTH
}

impl Files {
    /// A rule set's statistics. If both copies are gone, they are added up again from the history.
    pub(super) fn statistics(&self, rules: Rules, access: Access) -> Result<Statistics, Notice> {
        if let Some(statistics) = self.read(File::Statistics(rules), access)? {
            return Ok(statistics);
        }
        let mut statistics = Statistics::default();
        for page in self.pages(rules)? {
            let page: Page = self.read(File::Page(rules, page), Access::Look)?.unwrap_or_default();
            for mut entry in page.0 {
                statistics.entries = entry.number;
                statistics.count(&mut entry);
            }
            if access == Access::Look {
                self.mend_later(File::Statistics(rules));
            }
        }
        Ok(statistics)
    }

    /// Reads the first `entries` of the history by their numbers, and holds one page at a time.
    pub(super) fn visit_history(
        &self,
        rules: Rules,
        entries: u32,
        mut visit: impl FnMut(Entry),
    ) -> Result<(), Notice> {
        for &page in self.pages(rules)?.range(..entries.div_ceil(PAGE_LENGTH)) {
            let page: Page = self.read(File::Page(rules, page), Access::Look)?.unwrap_or_default();
            page.0.into_iter().filter(|entry| entry.number < entries).for_each(&mut visit);
        }
        Ok(())
    }

    /// Counts and writes one result.
    pub(super) fn add_result(&self, rules: Rules, mut result: Entry) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::Edit)?;
        let news = Vec::from_iter(statistics.count(&mut result).then_some(result));
        self.write_results(rules, news, &statistics)?;
        // The result is safe either way, and the statistics remember that sorting is still to do.
        let sorted = statistics.needs_sorting().then(|| self.or_tell(self.sort_history(rules)));
        Ok(sorted.flatten().unwrap_or(statistics))
    }

    /// Writes results that the statistics have just counted. They are in the history once the
    /// statistics, written last, say so.
    pub(super) fn write_results(
        &self,
        rules: Rules,
        results: Vec<Entry>,
        statistics: &Statistics,
    ) -> Result<(), Notice> {
        for entries in results.chunk_by(Entry::shares_page) {
            let file = File::Page(rules, page_of(entries[0].number));
            let mut page: Page = self.read(file, Access::Edit)?.unwrap_or_default();
            page.0.retain(|earlier| earlier.number < entries[0].number);
            page.0.extend_from_slice(entries);
            self.write(file, &page)?;
        }
        self.write(File::Statistics(rules), statistics)
    }

    /// Writes results that are counted, and whose page was lost, back in their places.
    pub(super) fn put_back(&self, rules: Rules, results: Vec<Entry>) -> Result<(), Notice> {
        for entries in results.chunk_by(Entry::shares_page) {
            let file = File::Page(rules, page_of(entries[0].number));
            let mut page: Page = self.read(file, Access::Edit)?.unwrap_or_default();
            page.0.extend_from_slice(entries);
            page.0.sort_by_key(|entry| entry.number);
            page.0.dedup_by_key(|entry| entry.number);
            self.write(file, &page)?;
        }
        Ok(())
    }

    /// Empties the statistics and deletes the history.
    pub(super) fn reset(&self, rules: Rules, open_games: &[Id]) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::Edit)?;
        statistics.reset(open_games);
        // The order goes first, since it would be wrong for the results that come next.
        self.remove(File::Order(rules))?;
        self.write(File::Statistics(rules), &statistics)?;
        self.pages(rules)?.into_iter().try_for_each(|page| self.remove(File::Page(rules, page)))?;
        Ok(statistics)
    }

    pub(super) fn pages(&self, rules: Rules) -> Result<BTreeSet<u32>, Notice> {
        let names = self.storage.list(&history_folder(rules))?;
        let page = |name: &String| name.trim_end_matches(".bak").strip_suffix(".ron")?.parse().ok();
        Ok(names.iter().filter_map(page).collect())
    }
}
