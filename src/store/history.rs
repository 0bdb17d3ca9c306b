//! The games that have ended, in pages, so that no reader or writer touches more than a few.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Moment, Notice,
    file::{Document, File, history_folder},
    files::{Access, Files},
    moment::Id,
    statistics::Statistics,
    text::{self, Millis},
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
    pub ended: Moment,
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
    pub ended: Moment,
    #[serde(with = "text::record")]
    pub record: Record,
}

impl Entry {
    pub(super) fn new(attempt: &Attempt, ended: Moment) -> Self {
        let mut record = attempt.game.record().clone();
        record.steps.truncate(MOST_STEPS);
        record.cursor = record.cursor.min(MOST_STEPS);
        let (time_ms, moves) = (attempt.clock.into(), attempt.game.move_count());
        let Attempt { id, has_won: won, assisted, .. } = *attempt;
        Self { number: 0, id, won, assisted, time_ms, moves, ended, record }
    }

    fn shares_page(&self, other: &Self) -> bool {
        page_of(self.number) == page_of(other.number)
    }
}

impl From<Entry> for PastGame {
    fn from(Entry { record, won, assisted, time_ms, moves, ended, .. }: Entry) -> Self {
        Self { record, won, assisted, time: time_ms.into(), moves, ended }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Page(pub Vec<Entry>);

impl Document for Page {
    fn is_sound(&self, file: File) -> bool {
        let place = |entry: &Entry| File::Page(entry.record.start.rules(), page_of(entry.number));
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
            for entry in page.0 {
                statistics.entries = entry.number;
                statistics.count(&entry);
            }
            if access == Access::Look {
                self.mend_later(File::Statistics(rules));
            }
        }
        Ok(statistics)
    }

    /// Writes results. They are in the history once the statistics, written last, say so.
    pub(super) fn add_results(
        &self,
        rules: Rules,
        results: &[Entry],
    ) -> Result<Statistics, Notice> {
        self.add_results_and(rules, results, |_| {})
    }

    /// If any result is new, `correct` changes the statistics before they are written.
    pub(super) fn add_results_and(
        &self,
        rules: Rules,
        results: &[Entry],
        correct: impl FnOnce(&mut Statistics),
    ) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::Edit)?;
        let news: Vec<Entry> = results.iter().filter_map(|it| statistics.count(it)).collect();
        if !news.is_empty() {
            correct(&mut statistics);
        }
        for entries in news.chunk_by(Entry::shares_page) {
            let file = File::Page(rules, page_of(entries[0].number));
            let mut page: Page = self.read(file, Access::Edit)?.unwrap_or_default();
            page.0.retain(|earlier| earlier.number < entries[0].number);
            page.0.extend_from_slice(entries);
            self.write(file, &page)?;
        }
        self.write(File::Statistics(rules), &statistics)?;
        Ok(statistics)
    }

    /// Writes results that are counted, and whose page was lost, back in their places.
    pub(super) fn put_back(&self, rules: Rules, results: &[Entry]) -> Result<(), Notice> {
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
        self.write(File::Statistics(rules), &statistics)?;
        for file in self.pages(rules)?.into_iter().map(|page| File::Page(rules, page)) {
            self.storage.remove(&file.copy_key())?;
            self.storage.remove(&file.key())?;
        }
        Ok(statistics)
    }

    pub(super) fn pages(&self, rules: Rules) -> Result<BTreeSet<u32>, Notice> {
        let names = self.storage.list(&history_folder(rules))?;
        let page = |name: &String| name.trim_end_matches(".bak").strip_suffix(".ron")?.parse().ok();
        Ok(names.iter().filter_map(page).collect())
    }
}
