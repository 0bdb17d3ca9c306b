//! The daily set: playing its games, and their wins in the calendar and the history.

use super::{PlayerData, Session};
use crate::{
    rules::Game,
    store::{DailyGame, DailyWin, Day, SideGame, SideGameKind},
};

impl Session {
    /// Puts a daily game on the table. If it is begun and not won, it is resumed.
    pub(crate) fn play_daily(&mut self, player: &mut PlayerData, daily: DailyGame) {
        self.save_clock(player);
        let (kind, start) = (SideGameKind::Daily(daily.day), daily.start());
        let is_begun =
            |game: &SideGame| game.kind == kind && game.record().start == start && !game.has_won();
        let begun = player.side_games().into_iter().find(is_begun);
        if !begun.is_some_and(|game| self.resume_side_game(player, &game)) {
            self.begin_side_game(player, kind, Game::new(start), false);
        }
    }

    /// The daily game for which a win of the game on the table goes into the calendar. A deal of the
    /// day counts however it was reached, unless someone else made its first moves.
    pub(crate) fn daily(&self) -> Option<DailyGame> {
        let game = &self.saved.current;
        let on = |day| DailyGame::starting_from(game.start(), day);
        match self.side_kind {
            Some(SideGameKind::Daily(day)) => on(day),
            Some(SideGameKind::Shared | SideGameKind::Branch | SideGameKind::Lesson(_)) => None,
            Some(SideGameKind::Race(_)) | None => {
                game.start().deal().and(on(Day::today()).or_else(|| on(game.begun?)))
            }
        }
    }

    /// The most moves that a win may take, if the game on the table is a puzzle.
    pub(crate) fn most_moves(&self) -> Option<usize> {
        // This is asked in every frame, and only a position can be a puzzle.
        let is_position = self.saved.current.start().deal().is_none();
        is_position.then(|| self.daily())??.most_moves()
    }

    /// Puts the game that has just been won in the calendar, if it is a daily game.
    pub(super) fn note_daily_win(&mut self, player: &mut PlayerData) {
        if let Some(daily) = self.daily() {
            let mut win = DailyWin::new(&self.saved.current, daily.day, Day::today());
            win.in_history = self.side_kind.is_none();
            player.store.add_daily_win(daily, win);
        }
    }
}
