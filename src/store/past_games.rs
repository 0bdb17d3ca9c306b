//! The history as it is shown to the player: newest first, including results that are not written
//! yet.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc, time::Duration};

use futures_lite::future::yield_now;

use super::{
    DailyGame, Id, Store, Timestamp,
    file::File,
    history::{Entry, PAGE_LENGTH, Page, Progress, page_of},
    order::{Order, dedup_and_sort},
    pending::PendingWrites,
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

/// The figures of one game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub won: bool,
    pub assisted: bool,
    /// Whether the game began from a numbered deal, and not from a position.
    pub is_numbered_deal: bool,
    pub time: Duration,
    pub moves: usize,
    pub par: Option<usize>,
    pub ended: Timestamp,
}

impl GameResult {
    fn of(entry: &Entry) -> Self {
        let Entry { won, assisted, time_ms, moves, par, ended, .. } = *entry;
        let is_numbered_deal = entry.record.deal().is_some();
        Self { won, assisted, is_numbered_deal, time: time_ms.into(), moves, par, ended }
    }
}

/// The history of one rule set, which can be read in the background. Its methods read one page at
/// each poll.
pub(crate) struct History {
    pending: Arc<PendingWrites>,
    rules: Rules,
    on_pages: u32,
    /// The results that are not written yet, oldest first.
    unwritten: Vec<Entry>,
    /// The loss that undoing New Game would remove.
    undoable: Option<Entry>,
}

impl Store {
    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.with_rule_set(rules, |data| {
            data.statistics.games().saturating_add(data.undoable_loss().is_some().into())
        })
    }

    pub(crate) fn history_of(&self, rules: Rules) -> History {
        self.with_rule_set(rules, |data| {
            let mut unwritten = data.unwritten_entries.clone();
            dedup_and_sort(&mut unwritten, Entry::summary);
            let undoable = data.undoable_loss().map(|(game, left)| Entry::new(game, *left));
            let (pending, on_pages) = (self.pending.clone(), data.entries_on_pages());
            History { pending, rules, on_pages, unwritten, undoable }
        })
    }
}

impl History {
    /// A range of the games that have ended, newest first, with `others` merged in by date. It
    /// reads only the pages that it needs.
    pub(crate) async fn games(
        self,
        others: &[PastGame],
        skip: usize,
        take: usize,
    ) -> Vec<PastGame> {
        // Start reading earlier than `skip`, because each game that is not on a page may sort
        // before the wanted range.
        let margin =
            skip.min(self.unwritten.len() + usize::from(self.undoable.is_some()) + others.len());
        let order: Order = self.pending.files.read_or_default(File::Order(self.rules));
        let numbers = order.newest_first(self.on_pages).skip(skip - margin);
        let mut stored = self.entries(numbers.take(take.saturating_add(margin)).collect()).await;
        stored.retain(|entry| self.unwritten.iter().all(|later| later.id != entry.id));

        let entries = self.undoable.into_iter().chain(self.unwritten.into_iter().rev());
        let mut not_on_pages: Vec<PastGame> =
            entries.filter_map(PastGame::of).chain(others.iter().cloned()).collect();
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

    /// One result for each game, in no order. This reads every page.
    pub(crate) async fn results(self) -> impl Iterator<Item = GameResult> {
        let mut furthest: BTreeMap<Id, (Progress, GameResult)> = BTreeMap::new();
        let mut add = |entry: &Entry| {
            if furthest.get(&entry.id).is_none_or(|known| known.0 < entry.progress()) {
                furthest.insert(entry.id, (entry.progress(), GameResult::of(entry)));
            }
        };
        let files = &self.pending.files;
        let pages = files.or_notify(files.pages(self.rules)).unwrap_or_default();
        for &number in pages.range(..self.on_pages.div_ceil(PAGE_LENGTH)) {
            let page = self.page(number).await;
            page.0.iter().filter(|entry| entry.number < self.on_pages).for_each(&mut add);
        }
        self.unwritten.iter().chain(&self.undoable).for_each(add);
        furthest.into_values().map(|(_, result)| result)
    }

    async fn entries(&self, numbers: Vec<u32>) -> Vec<Entry> {
        let mut found = Vec::new();
        for numbers in numbers.chunk_by(|one, next| page_of(*one) == page_of(*next)) {
            let page = self.page(page_of(numbers[0])).await;
            let entry = |number: &u32| page.0.iter().find(|entry| entry.number == *number).cloned();
            found.extend(numbers.iter().filter_map(entry));
        }
        found
    }

    async fn page(&self, number: u32) -> Page {
        yield_now().await;
        self.pending.files.read_or_default(File::Page(self.rules, number))
    }
}
