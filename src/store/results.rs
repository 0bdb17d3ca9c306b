//! Reads and writes the results of a rule set: the pages of its history, and its statistics.

use std::collections::BTreeSet;

#[cfg(any(test, feature = "app"))]
use super::Id;
use super::{
    Notice,
    file::{File, history_folder},
    files::{Access, Files},
    history::{Entry, PAGE_LENGTH, Page, page_of},
    statistics::Statistics,
};
use crate::rules::Rules;

impl Files {
    /// A rule set's statistics. If the file and its copy are both gone, they are computed again
    /// from the history.
    pub(super) fn statistics(&self, rules: Rules, access: Access) -> Result<Statistics, Notice> {
        if let Some(statistics) = self.read(File::Statistics(rules), access)? {
            return Ok(statistics);
        }
        let mut statistics = Statistics::default();
        for page in self.pages(rules)? {
            let page = self.page(rules, page, Access::ReadOnly)?;
            for mut entry in page.0 {
                statistics.entries = entry.number;
                statistics.count(&mut entry);
            }
            if access == Access::ReadOnly {
                self.repair_later(File::Statistics(rules));
            }
        }
        Ok(statistics)
    }

    /// Calls `visit` with the first `entries` entries of the history, in order of their numbers.
    /// Only one page is in memory at a time.
    pub(super) fn visit_history(
        &self,
        rules: Rules,
        entries: u32,
        mut visit: impl FnMut(Entry),
    ) -> Result<(), Notice> {
        for &page in self.pages(rules)?.range(..entries.div_ceil(PAGE_LENGTH)) {
            let page = self.page(rules, page, Access::ReadOnly)?;
            page.0.into_iter().filter(|entry| entry.number < entries).for_each(&mut visit);
        }
        Ok(())
    }

    /// Counts and writes one result.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn add_result(&self, rules: Rules, mut result: Entry) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::ForWriting)?;
        let added = Vec::from_iter(statistics.count(&mut result).then_some(result));
        self.write_results(rules, added, &statistics)?;
        // If sorting fails, the result is still saved, and the statistics record that sorting is
        // needed.
        let sorted = statistics.needs_sorting().then(|| self.or_notify(self.sort_history(rules)));
        Ok(sorted.flatten().unwrap_or(statistics))
    }

    /// Adds the par to a win that was counted a moment ago. Another window may have begun a new page
    /// since, so the last two pages are searched.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn add_par(&self, rules: Rules, game: Id, par: usize) -> Result<Statistics, Notice> {
        let statistics = self.statistics(rules, Access::ForWriting)?;
        for number in (0..statistics.entries.div_ceil(PAGE_LENGTH)).rev().take(2) {
            let mut page = self.page(rules, number, Access::ForWriting)?;
            if page.0.iter_mut().any(|entry| entry.note_par(game, par)) {
                self.write(File::Page(rules, number), &page)?;
                break;
            }
        }
        Ok(statistics)
    }

    /// Writes results that the statistics have just counted. The statistics are written last, and
    /// only then are the results part of the history.
    pub(super) fn write_results(
        &self,
        rules: Rules,
        results: Vec<Entry>,
        statistics: &Statistics,
    ) -> Result<(), Notice> {
        for entries in results.chunk_by(Entry::shares_page) {
            let number = page_of(entries[0].number);
            let mut page = self.page(rules, number, Access::ForWriting)?;
            page.0.retain(|earlier| earlier.number < entries[0].number);
            page.0.extend_from_slice(entries);
            self.write(File::Page(rules, number), &page)?;
        }
        self.write(File::Statistics(rules), statistics)
    }

    /// Writes results back to a page that was lost. The statistics have counted them already.
    pub(super) fn restore_results(&self, rules: Rules, results: Vec<Entry>) -> Result<(), Notice> {
        for entries in results.chunk_by(Entry::shares_page) {
            let number = page_of(entries[0].number);
            let mut page = self.page(rules, number, Access::ForWriting)?;
            page.0.extend_from_slice(entries);
            page.0.sort_by_key(|entry| entry.number);
            page.0.dedup_by_key(|entry| entry.number);
            self.write(File::Page(rules, number), &page)?;
        }
        Ok(())
    }

    /// Empties the statistics and deletes the history.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn reset(&self, rules: Rules, open_games: &[Id]) -> Result<Statistics, Notice> {
        let mut statistics = self.statistics(rules, Access::ForWriting)?;
        statistics.reset(open_games);
        // Remove the order first, because it would be wrong for the results that come next.
        self.remove(File::Order(rules))?;
        self.write(File::Statistics(rules), &statistics)?;
        self.pages(rules)?.into_iter().try_for_each(|page| self.remove(File::Page(rules, page)))?;
        Ok(statistics)
    }

    /// A page of the history. A page that is missing or damaged reads as empty.
    fn page(&self, rules: Rules, number: u32, access: Access) -> Result<Page, Notice> {
        Ok(self.read(File::Page(rules, number), access)?.unwrap_or_default())
    }

    pub(super) fn pages(&self, rules: Rules) -> Result<BTreeSet<u32>, Notice> {
        let names = self.storage.list(&history_folder(rules))?;
        let page = |name: &String| name.trim_end_matches(".bak").strip_suffix(".ron")?.parse().ok();
        Ok(names.iter().filter_map(page).collect())
    }
}
