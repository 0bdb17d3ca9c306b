//! The running totals of a rule set, which spare a reader the whole history.

use std::{collections::VecDeque, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    file::{Document, File},
    history::Entry,
    moment::Id,
    text::Millis,
    won_deals::WonDeals,
};

/// How many results are remembered by name, so that none is counted twice.
const REMEMBERED: usize = 200;

/// The figures on the statistics screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub played: u32,
    pub won: u32,
    /// How many of the wins had the coach's help.
    pub assisted: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_time: Option<Duration>,
    pub fewest_moves: Option<usize>,
}

/// What the statistics have made of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Counted {
    Won,
    Lost,
    /// It began before a reset, and counts only if it is won.
    Forgotten,
}

/// The sum of the games that have ended.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Statistics {
    played: u32,
    won: u32,
    assisted: u32,
    streak: u32,
    best_streak: u32,
    best_time_ms: Option<Millis>,
    fewest_moves: Option<usize>,
    /// The length of the history, and so the number of its next entry.
    pub entries: u32,
    pub won_deals: WonDeals,
    counted: VecDeque<(Id, Counted)>,
}

impl Statistics {
    pub(super) fn tally(&self) -> Tally {
        let Self { played, won, assisted, streak, best_streak, best_time_ms, fewest_moves, .. } =
            *self;
        let best_time = best_time_ms.map(Duration::from);
        Tally { played, won, assisted, streak, best_streak, best_time, fewest_moves }
    }

    pub(super) fn counted(&self, game: Id) -> Option<Counted> {
        self.counted.iter().find(|(id, _)| *id == game).map(|&(_, counted)| counted)
    }

    /// Adds a result, and returns it with its number in the history, unless it is no news.
    pub(super) fn count(&mut self, entry: &Entry) -> Option<Entry> {
        match (self.counted(entry.id), entry.won) {
            (None, _) | (Some(Counted::Forgotten), true) => {
                self.played = self.played.saturating_add(1);
            }
            // One window gave the game up, and another went on to win it.
            (Some(Counted::Lost), true) => {}
            (Some(Counted::Won), true) | (Some(_), false) => return None,
        }
        if entry.won {
            self.add_win(entry);
        }
        self.follow_streak(entry);
        self.remember(entry.id, if entry.won { Counted::Won } else { Counted::Lost });
        let number = self.entries;
        self.entries = number.saturating_add(1);
        Some(Entry { number, ..entry.clone() })
    }

    /// Starts again from nothing, without letting an old result be counted anew.
    pub(super) fn reset(&mut self, open_games: &[Id]) {
        *self = Self { counted: std::mem::take(&mut self.counted), ..Self::default() };
        for (_, counted) in self.counted.iter_mut().filter(|(_, was)| *was == Counted::Lost) {
            *counted = Counted::Forgotten;
        }
        for &game in open_games {
            if self.counted(game).is_none() {
                self.remember(game, Counted::Forgotten);
            }
        }
    }

    /// Works the streaks out again from two devices' results, in the order in which they ended.
    /// The best that either had by itself stands.
    pub(super) fn join_streaks(&mut self, best_apart: u32, results: &[Entry]) {
        let mut results: Vec<&Entry> = results.iter().collect();
        results.sort_by_key(|entry| entry.ended);
        (self.streak, self.best_streak) = (0, best_apart.min(self.won));
        results.into_iter().for_each(|entry| self.follow_streak(entry));
    }

    /// Lets results be counted again.
    pub(super) fn forget(&mut self, is_wanted_again: impl Fn(Id) -> bool) {
        self.counted.retain(|&(id, _)| !is_wanted_again(id));
    }

    /// A win with help neither adds to a streak nor ends one.
    fn follow_streak(&mut self, entry: &Entry) {
        let longer = self.streak.saturating_add((!entry.assisted).into()).min(self.won);
        self.streak = if entry.won { longer } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn add_win(&mut self, entry: &Entry) {
        self.won = self.won.saturating_add(1).min(self.played);
        if entry.assisted {
            self.assisted = self.assisted.saturating_add(1).min(self.won);
            return;
        }
        // A position from a file may be one move from the end, so it sets no record.
        if let Some(deal) = entry.record.start.deal() {
            self.best_time_ms = self.best_time_ms.into_iter().chain([entry.time_ms]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([entry.moves]).min();
            self.won_deals.insert(deal);
        }
    }

    fn remember(&mut self, game: Id, counted: Counted) {
        self.counted.retain(|(id, _)| *id != game);
        self.counted.push_front((game, counted));
        self.counted.truncate(REMEMBERED);
    }
}

impl Document for Statistics {
    fn is_sound(&self, _file: File) -> bool {
        [self.streak, self.best_streak, self.won, self.played, self.entries].is_sorted()
            && self.assisted <= self.won
    }
}
