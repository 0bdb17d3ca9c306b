//! The running totals of a rule set. They let us show statistics without reading the whole history.

use std::{collections::VecDeque, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Id, Timestamp,
    file::{Document, File},
    history::{Entry, Progress, Summary},
    text::Millis,
    won_deals::WonDeals,
};
use crate::rules::{Game, description::Scoring};
use std::collections::BTreeMap;

/// The ids of this many results are remembered, so that none is counted twice.
const REMEMBERED_IDS: usize = 200;

/// The figures on the statistics screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// How many games were played, including the games in progress.
    pub played: u32,
    /// How many of the games played have no result yet.
    pub in_progress: u32,
    pub won: u32,
    /// How many of the wins had the coach's help.
    pub assisted: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_time: Option<Duration>,
    pub fewest_moves: Option<usize>,
}

#[cfg(any(test, feature = "app"))]
impl Tally {
    pub(crate) fn finished(self) -> u32 {
        self.played.saturating_sub(self.in_progress)
    }

    /// The share of the finished games that were won without help, in percent.
    pub(crate) fn win_rate(self) -> Option<u64> {
        win_rate(self.won - self.assisted, self.finished())
    }
}

/// The share of wins, to the nearest percent. It is 0 or 100 only when that is exact.
#[cfg(any(test, feature = "app"))]
pub(crate) fn win_rate(won: u32, finished: u32) -> Option<u64> {
    let (won, finished) = (u64::from(won), u64::from(finished));
    let percent = (100 * won + finished / 2).checked_div(finished)?;
    Some(percent.clamp((won > 0).into(), 99 + u64::from(won >= finished)))
}

/// How the statistics have counted a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Counted {
    Won,
    Lost,
    /// It began before a reset, and counts only if it is won.
    Forgotten,
}

/// The totals of the games that have ended.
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
    /// The number of the history's next entry. A game whose loss was replaced has two entries.
    pub entries: u32,
    pub won_deals: WonDeals,
    counted: VecDeque<(Id, Counted)>,
    /// When the newest result ended. It is `None` while the history has to be sorted.
    #[serde(default)]
    newest: Option<Timestamp>,
    /// The loss that was counted last, so that a write which is tried again does not repeat it.
    #[serde(default)]
    last_loss: Option<(Id, Progress)>,
    /// The highest score of an unassisted game, in each way that these rules can be scored.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub best_scores: BTreeMap<Scoring, i32>,
    /// The sum of the Vegas scores of all games, if these are Vegas rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vegas_balance: Option<i32>,
}

impl Statistics {
    pub(super) fn tally(&self) -> Tally {
        let Self { played, won, assisted, streak, best_streak, best_time_ms, fewest_moves, .. } =
            *self;
        let best_time = best_time_ms.map(Duration::from);
        Tally {
            played,
            in_progress: 0,
            won,
            assisted,
            streak,
            best_streak,
            best_time,
            fewest_moves,
        }
    }

    pub(super) fn counted(&self, game: Id) -> Option<Counted> {
        self.counted.iter().find(|(id, _)| *id == game).map(|&(_, counted)| counted)
    }

    pub(super) fn needs_sorting(&self) -> bool {
        self.newest.is_none() && self.entries > 0
    }

    /// The length of the history as it is shown.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn games(&self) -> usize {
        self.played as usize
    }

    /// Whether all counted results ended no later than `ended`.
    pub(super) fn all_ended_by(&self, ended: Timestamp) -> bool {
        self.newest.is_none_or(|newest| newest <= ended)
    }

    /// Adds a result, and sets its number in the history. Returns false, and changes nothing, if
    /// the result does not need counting.
    pub(super) fn count(&mut self, entry: &mut Entry) -> bool {
        let loss = (!entry.won).then(|| (entry.id, entry.progress()));
        let replaces_loss = match (self.counted(entry.id), entry.won) {
            (None, _) | (Some(Counted::Forgotten), true) => false,
            (Some(Counted::Lost), false) if loss == self.last_loss => return false,
            // One window gave the game up, and another continued it.
            (Some(Counted::Lost), _) => true,
            (Some(Counted::Won), _) | (Some(Counted::Forgotten), false) => return false,
        };
        let is_in_order = !replaces_loss && !self.needs_sorting() && self.all_ended_by(entry.ended);
        self.newest = is_in_order.then_some(entry.ended);
        self.last_loss = loss.or(self.last_loss);
        self.played = self.played.saturating_add((!replaces_loss).into());
        if entry.won {
            self.add_win(entry);
        }
        self.add_scores(entry, replaces_loss);
        self.update_streak(entry.summary());
        self.remember(entry.id, if entry.won { Counted::Won } else { Counted::Lost });
        entry.number = self.entries;
        self.entries = self.entries.saturating_add(1);
        true
    }

    /// Counts another device's results, and leaves only the new ones in `results`.
    /// [`Self::recount_streaks`] works out the streaks later, but the best streak of either device
    /// is kept.
    pub(super) fn count_imported(&mut self, results: &mut Vec<Entry>, their_best_streak: u32) {
        let (streak, best_streak) = (self.streak, self.best_streak.max(their_best_streak));
        results.retain_mut(|entry| self.count(entry));
        (self.streak, self.best_streak, self.newest) = (streak, best_streak.min(self.won), None);
    }

    /// Sets the totals to zero. The ids of old results are kept, so that they are not counted
    /// again.
    #[cfg(any(test, feature = "app"))]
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

    /// Works out the streaks again. `results` has one result for each game, oldest first.
    pub(super) fn recount_streaks(&mut self, results: &[Summary], on_lost_pages: u32) {
        // Correct the number played. A game was counted twice if its loss was no longer remembered
        // when a later result replaced it.
        let games = on_lost_pages.saturating_add(results.len() as u32);
        self.played = games.clamp(self.won, self.played);
        self.streak = 0;
        results.iter().for_each(|&result| self.update_streak(result));
        let newest = results.last().and_then(|result| result.ended.unless_after(Timestamp::now()));
        self.newest = Some(newest.unwrap_or(Timestamp(0)));
    }

    /// Forgets the ids of some results, so that they can be counted again.
    pub(super) fn forget(&mut self, is_wanted_again: impl Fn(Id) -> bool) {
        self.counted.retain(|&(id, _)| !is_wanted_again(id));
    }

    /// A win with help neither adds to a streak nor ends one.
    fn update_streak(&mut self, result: Summary) {
        let longer = self.streak.saturating_add((!result.assisted).into()).min(self.won);
        self.streak = if result.progress.won { longer } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// A game that replaces its own loss has added to the balance already.
    fn add_scores(&mut self, entry: &Entry, replaces_loss: bool) {
        let mut scorings = entry.record.rules().scorings().peekable();
        let replayed = scorings.peek().and_then(|_| Game::replay(&entry.record.parsed()?).ok());
        let Some(game) = replayed else { return };
        for scoring in scorings {
            let points = game.score(scoring).points;
            if scoring == Scoring::Vegas && !replaces_loss {
                self.vegas_balance = Some(self.vegas_balance.unwrap_or(0).saturating_add(points));
            }
            // Spider's score starts high and falls with each move, so it counts only for a win.
            if !entry.assisted && (entry.won || scoring != Scoring::Spider) {
                let best = self.best_scores.entry(scoring).or_insert(points);
                *best = points.max(*best);
            }
        }
    }

    fn add_win(&mut self, entry: &Entry) {
        self.won = self.won.saturating_add(1).min(self.played);
        if entry.assisted {
            self.assisted = self.assisted.saturating_add(1).min(self.won);
            return;
        }
        // Only numbered deals set records, because a position from a file may be one move from the
        // end.
        if let Some(deal) = entry.record.deal() {
            self.best_time_ms = self.best_time_ms.into_iter().chain([entry.time_ms]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([entry.moves]).min();
            self.won_deals.insert(deal);
        }
    }

    fn remember(&mut self, game: Id, counted: Counted) {
        self.counted.retain(|(id, _)| *id != game);
        self.counted.push_front((game, counted));
        self.counted.truncate(REMEMBERED_IDS);
    }
}

impl Document for Statistics {
    fn is_valid(&self, _file: File) -> bool {
        [self.streak, self.best_streak, self.won, self.played, self.entries].is_sorted()
            && self.assisted <= self.won
    }
}
