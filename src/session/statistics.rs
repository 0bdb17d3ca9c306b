//! The player's results: the statistics, the history and the calendar of daily deals.

use super::PlayerData;
use crate::{
    rules::{DealNumber, Record, Rules},
    store::{Calendar, DailyWin, Day, PastGame, SideGame, Tally},
};

impl PlayerData {
    pub(crate) fn tally(&self, rules: Rules) -> Tally {
        self.store.tally(rules)
    }

    /// The rule sets in which a game has been played, in the order of the picker.
    pub(crate) fn played_rules(&self) -> Vec<Rules> {
        self.store.played_rules()
    }

    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.store.history_len(rules)
    }

    /// Games that have ended, newest first. It reads from storage, so it is not for every frame.
    pub(crate) fn history(&self, rules: Rules, skip: usize, take: usize) -> Vec<PastGame> {
        self.store.history(rules, Vec::new(), skip, take)
    }

    /// Known for deals 1 to 32,000 only.
    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.store.is_deal_won(rules, deal)
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.store.classic_deals_won(rules)
    }

    /// The lowest of the 32,000 that is still to be won. Classic FreeCell skips 11982.
    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        self.store.next_unwon(rules)
    }

    /// Also deletes the history. A game in progress stays, and counts only if it is won.
    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.store.reset_statistics(rules);
    }

    /// Picks up the results of other windows.
    pub(crate) fn refresh_statistics(&self) {
        self.store.refresh();
    }

    /// It reads from storage, so it is not for every frame.
    pub(crate) fn calendar(&self) -> Calendar {
        self.store.calendar()
    }

    pub(crate) fn note_daily_par(&mut self, day: Day, par: usize) {
        if let Some(mut win) = self.calendar().0.remove(&day) {
            win.par = Some(par);
            self.store.add_daily_win(day, win);
        }
    }

    /// The history with each day's best daily win in it, newest first, and its whole length.
    pub(crate) fn past_games(
        &self,
        rules: Rules,
        skip: usize,
        take: usize,
    ) -> (Vec<PastGame>, usize) {
        let dailies = if rules == Rules::default() { self.daily_wins() } else { Vec::new() };
        let length = self.history_len(rules).saturating_add(dailies.len());
        (self.store.history(rules, dailies, skip, take), length)
    }

    /// A win has its moves for as long as it is among the side games.
    fn daily_wins(&self) -> Vec<PastGame> {
        let side_games: Vec<_> = self.side_games().into_iter().filter(SideGame::has_won).collect();
        let past_game = |(day, win): (Day, DailyWin)| {
            let is_this_win =
                |game: &&SideGame| game.record().start == day.deal() && game.clock() == win.time();
            let record = side_games.iter().find(is_this_win).map(|game| game.record().clone());
            PastGame {
                record: record.unwrap_or_else(|| Record::new(day.deal())),
                won: true,
                assisted: win.assisted,
                time: win.time(),
                moves: win.moves,
                ended: win.ended(day),
                daily: Some(day),
            }
        };
        self.calendar().0.into_iter().filter(|(_, win)| !win.in_history).map(past_game).collect()
    }
}
