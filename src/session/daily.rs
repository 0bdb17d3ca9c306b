//! The daily deal: playing it, and its wins in the calendar and the history.

use super::Session;
use crate::{
    rules::{Game, Record, Rules},
    store::{Calendar, DailyWin, Day, PastGame, SideGame, SideGameKind},
};

impl Session {
    /// Resumes the day's deal if it has been begun and not won.
    pub(crate) fn play_daily(&mut self, day: Day) {
        self.save_clock();
        let is_begun = |game: &SideGame| game.kind == SideGameKind::Daily(day) && !game.has_won();
        let begun = self.side_games().into_iter().find(is_begun);
        if !begun.is_some_and(|game| self.resume_side_game(&game)) {
            self.begin_side_game(SideGameKind::Daily(day), Game::new(day.deal()), false);
        }
    }

    /// It reads from storage, so it is not for every frame.
    pub(crate) fn calendar(&self) -> Calendar {
        self.store.calendar()
    }

    /// The day for which a win of the game on the table goes into the calendar. Today's deal counts
    /// however it was reached, unless someone else made its first moves.
    pub(crate) fn daily(&self) -> Option<Day> {
        match self.side_kind {
            Some(SideGameKind::Daily(day)) => Some(day),
            Some(SideGameKind::Shared | SideGameKind::Branch) => None,
            Some(SideGameKind::Race(_)) | None => {
                Some(Day::today()).filter(|today| today.deal() == self.saved.current.start())
            }
        }
    }

    /// Puts the game that has just been won in the calendar, if it is a daily deal.
    pub(super) fn note_daily_win(&mut self) {
        if let Some(day) = self.daily() {
            let mut win = DailyWin::new(&self.saved.current, day);
            win.in_history = self.side_kind.is_none();
            self.store.add_daily_win(day, win);
        }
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
