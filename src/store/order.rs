//! The order in which the history is shown: one result for each game, by date.
//!
//! Results are only ever added at the end of the pages, so that a crash cannot damage earlier ones.
//! But an import adds old results, and a game that one window gave up may be won later in another.
//! So the order is kept in a separate file, which can be rebuilt from the pages.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Notice, Timestamp,
    file::{Document, File},
    files::{Access, Files},
    history::Summary,
    statistics::Statistics,
};
use crate::rules::Rules;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    /// How many entries the history had when it was sorted. Later entries follow in order of their
    /// numbers.
    entries: u32,
    /// The first and the last number of each run of entries, oldest first.
    runs: Vec<(u32, u32)>,
}

impl Order {
    fn new(oldest_first: &[Summary], entries: u32) -> Self {
        let runs = oldest_first.chunk_by(|one, next| one.number + 1 == next.number);
        Self { entries, runs: runs.map(|run| (run[0].number, run[run.len() - 1].number)).collect() }
    }

    /// The numbers of the entries to show, newest first, for a history that now has `entries`
    /// entries.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn newest_first(&self, entries: u32) -> impl Iterator<Item = u32> {
        let sorted = self.runs.iter().rev().flat_map(|&(first, last)| (first..=last).rev());
        (self.entries..entries).rev().chain(sorted.filter(move |&number| number < entries))
    }
}

impl Document for Order {
    fn is_valid(&self, _file: File) -> bool {
        self.runs.iter().all(|&(first, last)| first <= last && last < self.entries)
    }
}

/// Keeps only the result that got furthest for each game, and sorts by date, oldest first.
pub(super) fn dedup_and_sort<T>(results: &mut Vec<T>, summary: impl Fn(&T) -> Summary) {
    results.sort_unstable_by_key(|result| {
        let Summary { id, progress, number, .. } = summary(result);
        (id, Reverse(progress), number)
    });
    results.dedup_by_key(|result| summary(result).id);
    let now = Timestamp::now();
    results.sort_unstable_by_key(|result| {
        let Summary { ended, number, .. } = summary(result);
        (ended.unless_after(now), number)
    });
}

impl Files {
    /// Sorts the history, and writes its order and the streaks that follow from it. This reads
    /// every page, so call it only when the statistics need sorting. The caller must hold the
    /// storage's lock.
    pub(super) fn sort_history(&self, rules: Rules) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::ForWriting)?;
        let mut results = Vec::new();
        self.visit_history(rules, statistics.entries, |entry| results.push(entry.summary()))?;
        let on_lost_pages = statistics.entries.saturating_sub(results.len() as u32);
        dedup_and_sort(&mut results, |summary| *summary);
        self.read::<Order>(File::Order(rules), Access::ForWriting)?;
        self.write(File::Order(rules), &Order::new(&results, statistics.entries))?;
        statistics.recount_streaks(&results, on_lost_pages);
        self.write(File::Statistics(rules), &statistics)?;
        Ok(statistics)
    }
}
