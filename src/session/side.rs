//! Games beside the player's own: daily deals, links, branches and races, and those only viewed.

use super::Session;
use crate::{
    rules::{Game, Rules},
    store::{Attempt, Day, Occasion, Seat, SideGame},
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
        let begun = Some(Day::today());
        let attempt = Attempt { clock: game.time(), assisted, begun, game, ..new };
        self.sit_aside(occasion, Seat::new(attempt));
    }

    /// Returns whether its record could be replayed.
    pub(crate) fn resume_side_game(&mut self, game: &SideGame) -> bool {
        let Some(seat) = game.seat() else { return false };
        // The one on the table is newer than any list's copy of it.
        if seat.current.id != self.seat.current.id || !self.store.is_own(&seat) {
            self.sit_aside(game.occasion.clone(), seat);
        }
        true
    }

    /// The latest first. It reads from storage, so it is not for every frame.
    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.store.side_games()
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

    fn sit_aside(&mut self, occasion: Occasion, seat: Seat) {
        self.save_clock();
        self.sit(Some(occasion), seat);
        self.save();
    }
}
