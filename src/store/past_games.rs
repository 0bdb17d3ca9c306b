//! The history as it is shown to the player: newest first, including results that are not written
//! yet.

use std::{cmp::Reverse, time::Duration};

use super::{
    DailyGame, Store, Timestamp,
    file::File,
    history::{Entry, Page, page_of},
    order::{Order, dedup_and_sort},
};
use crate::rules::{Record, Rules};

/// A game that was won or given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    /// The record is not checked yet. [`Game::replay`](crate::rules::Game::replay) does that.
    pub record: Record,
    pub won: bool,
    pub assisted: bool,
    pub time: Duration,
    pub moves: usize,
    pub ended: Timestamp,
    /// For a daily win, which game it was. Daily wins do not count in the statistics.
    pub daily: Option<DailyGame>,
}

impl PastGame {
    fn of(Entry { record, won, assisted, time_ms, moves, ended, .. }: Entry) -> Option<Self> {
        let (record, time) = (record.parsed()?, time_ms.into());
        Some(Self { record, won, assisted, time, moves, ended, daily: None })
    }
}

impl Store {
    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.with_rule_set(rules, |data| {
            data.statistics.games().saturating_add(data.undoable_loss().is_some().into())
        })
    }

    /// A range of the games that have ended, newest first, with `others` merged in by date. It
    /// reads only the pages that it needs.
    pub(crate) fn history(
        &self,
        rules: Rules,
        others: Vec<PastGame>,
        skip: usize,
        take: usize,
    ) -> Vec<PastGame> {
        let (on_pages, mut unwritten, undoable) = self.with_rule_set(rules, |data| {
            let undoable = data.undoable_loss().map(|(game, left)| Entry::new(game, *left));
            (data.entries_on_pages(), data.unwritten_entries.clone(), undoable)
        });
        dedup_and_sort(&mut unwritten, Entry::summary);
        // Start reading earlier than `skip`, because each game that is not on a page may sort
        // before the wanted range.
        let margin = skip.min(unwritten.len() + usize::from(undoable.is_some()) + others.len());
        let order: Order = self.read(File::Order(rules));
        let numbers = order.newest_first(on_pages).skip(skip - margin);
        let mut stored = self.entries(rules, numbers.take(take.saturating_add(margin)).collect());
        stored.retain(|entry| unwritten.iter().all(|later| later.id != entry.id));

        let entries = undoable.into_iter().chain(unwritten.into_iter().rev());
        let mut not_on_pages: Vec<PastGame> =
            entries.filter_map(PastGame::of).chain(others).collect();
        not_on_pages.sort_by_key(|game| Reverse(game.ended));
        let (mut not_on_pages, mut games) = (not_on_pages.into_iter().peekable(), Vec::new());
        for entry in stored {
            games.extend(std::iter::from_fn(|| {
                not_on_pages.next_if(|game| game.ended >= entry.ended)
            }));
            games.extend(PastGame::of(entry));
        }
        games.into_iter().chain(not_on_pages).skip(margin).take(take).collect()
    }

    fn entries(&self, rules: Rules, numbers: Vec<u32>) -> Vec<Entry> {
        let mut found = Vec::new();
        for numbers in numbers.chunk_by(|one, next| page_of(*one) == page_of(*next)) {
            let page: Page = self.read(File::Page(rules, page_of(numbers[0])));
            let entry = |number: &u32| page.0.iter().find(|entry| entry.number == *number).cloned();
            found.extend(numbers.iter().filter_map(entry));
        }
        found
    }
}
