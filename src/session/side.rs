//! Games beside the player's own: daily deals, links, branches and races, and those only viewed.

use std::collections::BTreeMap;

use super::Session;
use crate::{
    rules::{Game, Rules},
    store::{Attempt, Calendar, DailyWin, Day, Occasion, Seat, SideGame},
};

impl Session {
    pub(crate) fn occasion(&self) -> Option<&Occasion> {
        self.occasion.as_ref().filter(|_| self.viewed.is_none())
    }

    /// The rules of the game that waits while a side game is played.
    pub(crate) fn own_rules(&self) -> Rules {
        self.store.recent().last()
    }

    /// Plays on from where a game stands. The player's own game is left as it is.
    pub(crate) fn begin_side_game(&mut self, occasion: Occasion, game: Game, assisted: bool) {
        let new = Attempt::new(game.record().start);
        self.sit_aside(occasion, Attempt { clock: game.time(), assisted, game, ..new });
    }

    /// Returns whether its record could be replayed.
    pub(crate) fn resume_side_game(&mut self, game: &SideGame) -> bool {
        let Some(attempt) = game.attempt() else { return false };
        // The one on the table is newer than any list's copy of it.
        if attempt.id != self.seat.current.id {
            self.sit_aside(game.occasion.clone(), attempt);
        }
        true
    }

    /// Resumes the day's deal if it has been begun and not won.
    pub(crate) fn play_daily(&mut self, day: Day) {
        self.save_clock();
        let is_begun = |game: &SideGame| game.occasion == Occasion::Daily(day) && !game.has_won();
        if !self
            .side_games()
            .into_iter()
            .find(is_begun)
            .is_some_and(|game| self.resume_side_game(&game))
        {
            self.begin_side_game(Occasion::Daily(day), Game::new(day.deal()), false);
        }
    }

    /// The latest first. It reads from storage, so it is not for every frame.
    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.store.side_games()
    }

    /// It reads from storage too.
    pub(crate) fn calendar(&self) -> Calendar {
        self.store.calendar()
    }

    /// Puts the game that has just been won in the calendar, if it is a daily deal.
    pub(super) fn note_daily_win(&mut self) {
        if let Some(Occasion::Daily(day)) = self.occasion {
            let win = DailyWin::new(&self.seat.current, day == Day::today());
            self.store.add_to_calendar(&Calendar(BTreeMap::from([(day, win)])));
        }
    }

    pub(crate) fn note_daily_par(&mut self, day: Day, par: usize) {
        if let Some(mut win) = self.calendar().0.remove(&day) {
            win.par = Some(par);
            self.store.add_to_calendar(&Calendar(BTreeMap::from([(day, win)])));
        }
    }

    pub(crate) fn is_viewing(&self) -> bool {
        self.viewed.is_some()
    }

    /// Shows a game in place of the one being played, or with none that one again.
    pub(crate) fn view(&mut self, game: Option<Game>) {
        self.viewed = game;
    }

    pub(crate) fn viewed_mut(&mut self) -> Option<&mut Game> {
        self.viewed.as_mut()
    }

    fn sit_aside(&mut self, occasion: Occasion, attempt: Attempt) {
        self.save_clock();
        (self.occasion, self.seat, self.counted_win) = (Some(occasion), Seat::new(attempt), None);
        self.save();
    }
}
