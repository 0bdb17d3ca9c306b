//! The player's results: the statistics, the history and the calendar of daily deals.

use std::sync::Arc;

use super::{MonthlyTotals, PlayerData, Session};
#[cfg(feature = "app")]
use crate::rules::description::Scoring;
use crate::{
    coach::run_to_end,
    daily::Challenge,
    rules::{DealNumber, Record, Rules},
    store::{DailyGame, DailyWin, DailyWins, Day, Id, PastGame, SideGame, Tally},
};

/// Names a win in the history.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CountedWin {
    rules: Rules,
    game: Id,
}

/// The list that the History screen shows: the games that have ended, and each day's best daily
/// win.
pub(crate) struct PastGames {
    rules: Rules,
    dailies: Arc<[PastGame]>,
    pub count: usize,
}

impl PastGames {
    /// Reads a range of the list, newest first.
    pub(crate) fn read(
        &self,
        player: &PlayerData,
        skip: usize,
        take: usize,
    ) -> impl Future<Output = Vec<PastGame>> + use<> {
        let (history, dailies) = (player.store.history_of(self.rules), self.dailies.clone());
        async move { history.games(&dailies, skip, take).await }
    }
}

impl Session {
    /// This game's win in the history, if it has one.
    pub(crate) fn win_in_history(&self) -> Option<CountedWin> {
        let game = &self.saved.current;
        (game.has_won && self.side_kind.is_none())
            .then(|| CountedWin { rules: game.rules(), game: game.id })
    }
}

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

    /// Games that have ended, newest first. This reads from storage, so do not call it in every
    /// frame.
    pub(crate) fn history(&self, rules: Rules, skip: usize, take: usize) -> Vec<PastGame> {
        run_to_end(self.store.history_of(rules).games(&[], skip, take))
    }

    /// Adds up the whole history by month. It reads one page at each poll.
    pub(crate) fn monthly_totals(
        &self,
        rules: Rules,
    ) -> impl Future<Output = MonthlyTotals> + use<> {
        let history = self.store.history_of(rules);
        async move { MonthlyTotals::of(history.results().await).await }
    }

    /// Keeps the par of a deal with its win.
    pub(crate) fn note_par(&mut self, CountedWin { rules, game }: CountedWin, par: usize) {
        self.store.note_par(rules, game, par);
    }

    /// Whether a deal has been won. This is recorded only for deals 1 to 32,000.
    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.store.is_deal_won(rules, deal)
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.store.classic_deals_won(rules)
    }

    /// The highest score of an unassisted game.
    #[cfg(feature = "app")]
    pub(crate) fn best_score(&self, rules: Rules, scoring: Scoring) -> Option<i32> {
        self.store.best_score(rules, scoring)
    }

    /// The sum of the Vegas scores of the games that have ended.
    #[cfg(feature = "app")]
    pub(crate) fn vegas_balance(&self, rules: Rules) -> i32 {
        self.store.vegas_balance(rules)
    }

    /// The lowest of the first 32,000 deals that is not won. Classic FreeCell skips deal 11982,
    /// which cannot be won.
    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        self.store.next_unwon(rules)
    }

    /// Erases the statistics and the history of these rules. A game in progress stays, and counts
    /// only if it is won.
    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.store.reset_statistics(rules);
    }

    /// Reads the results that other windows have saved.
    pub(crate) fn refresh_statistics(&self) {
        self.store.refresh();
    }

    /// The wins of daily games. This reads from storage, so do not call it in every frame.
    pub(crate) fn daily_wins(&self) -> DailyWins {
        self.store.daily_wins()
    }

    #[cfg(feature = "app")]
    pub(crate) fn note_daily_par(&mut self, game: DailyGame, par: usize) {
        if let Some(mut win) = self.daily_wins().get(game) {
            win.par = Some(par);
            self.store.add_daily_win(game, win);
        }
    }

    /// This reads the daily wins from storage, so do not call it in every frame.
    pub(crate) fn past_games(&self, rules: Rules) -> PastGames {
        let dailies: Arc<[PastGame]> = self.past_dailies(rules).into();
        PastGames { rules, count: self.history_len(rules).saturating_add(dailies.len()), dailies }
    }

    /// The daily deals that were won under these rules. The moves of a win are known only while it is
    /// kept among the side games.
    fn past_dailies(&self, rules: Rules) -> Vec<PastGame> {
        let Some(challenge) = Challenge::of_game(rules.game()) else { return Vec::new() };
        let side_games: Vec<_> = self.side_games().into_iter().filter(SideGame::has_won).collect();
        let past_game = |(day, win): (Day, DailyWin)| {
            let daily = DailyGame { day, challenge };
            let start = daily.start();
            let is_this_win =
                |game: &&SideGame| game.record().start == start && game.clock() == win.time();
            let record = side_games.iter().find(is_this_win).map(|game| game.record().clone());
            PastGame {
                record: record.unwrap_or_else(|| Record::new(start)),
                won: true,
                assisted: win.assisted,
                time: win.time(),
                moves: win.moves,
                ended: win.ended(day),
                daily: Some(daily),
            }
        };
        let wins = self.store.calendar(challenge).0.into_iter();
        wins.filter(|(day, win)| !win.in_history && challenge.rules(day.0) == rules)
            .map(past_game)
            .collect()
    }
}
