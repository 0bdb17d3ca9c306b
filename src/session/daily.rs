//! The daily deal: playing it, and its wins in the calendar and the history.

use super::{PlayerData, Session};
use crate::{
    rules::Game,
    store::{DailyWin, Day, SideGame, SideGameKind},
};

impl Session {
    /// Puts the day's deal on the table. A game of it that is begun and not won is resumed.
    pub(crate) fn play_daily(&mut self, player: &mut PlayerData, day: Day) {
        self.save_clock(player);
        let is_begun = |game: &SideGame| game.kind == SideGameKind::Daily(day) && !game.has_won();
        let begun = player.side_games().into_iter().find(is_begun);
        if !begun.is_some_and(|game| self.resume_side_game(player, &game)) {
            self.begin_side_game(player, SideGameKind::Daily(day), Game::new(day.deal()), false);
        }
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
    pub(super) fn note_daily_win(&mut self, player: &mut PlayerData) {
        if let Some(day) = self.daily() {
            let mut win = DailyWin::new(&self.saved.current, day);
            win.in_history = self.side_kind.is_none();
            player.store.add_daily_win(day, win);
        }
    }
}
