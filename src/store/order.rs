//! The order in which the history is shown: one result for each game, by date.
//!
//! Results are only ever added at the end of the pages, so that a crash cannot spoil the earlier
//! ones. An import adds old results there, and a game that one window gave up may be won later in
//! another. So the order is kept in a file of its own, which can be made again from the pages.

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
    /// How many entries there were when it was made. Later entries follow by their numbers.
    entries: u32,
    /// The first and the last number of each run of entries, oldest first.
    runs: Vec<(u32, u32)>,
}

impl Order {
    fn new(oldest_first: &[Summary], entries: u32) -> Self {
        let runs = oldest_first.chunk_by(|one, next| one.number + 1 == next.number);
        Self { entries, runs: runs.map(|run| (run[0].number, run[run.len() - 1].number)).collect() }
    }

    /// The numbers to show of a history with this many entries.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn newest_first(&self, entries: u32) -> impl Iterator<Item = u32> {
        let sorted = self.runs.iter().rev().flat_map(|&(first, last)| (first..=last).rev());
        (self.entries..entries).rev().chain(sorted.filter(move |&number| number < entries))
    }
}

impl Document for Order {
    fn is_sound(&self, _file: File) -> bool {
        self.runs.iter().all(|&(first, last)| first <= last && last < self.entries)
    }
}

/// Keeps the furthest result of each game, and sorts them by date, oldest first.
pub(super) fn arrange<T>(results: &mut Vec<T>, summary: impl Fn(&T) -> Summary) {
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
    /// Writes the order, and the streaks that follow from it. It reads every page, so it is done only
    /// when the statistics say that it is needed. It needs the storage's lock.
    pub(super) fn sort_history(&self, rules: Rules) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::Edit)?;
        let mut results = Vec::new();
        self.visit_history(rules, statistics.entries, |entry| results.push(entry.summary()))?;
        let on_lost_pages = statistics.entries.saturating_sub(results.len() as u32);
        arrange(&mut results, |summary| *summary);
        self.read::<Order>(File::Order(rules), Access::Edit)?;
        self.write(File::Order(rules), &Order::new(&results, statistics.entries))?;
        statistics.follow_order(&results, on_lost_pages);
        self.write(File::Statistics(rules), &statistics)?;
        Ok(statistics)
    }
}
