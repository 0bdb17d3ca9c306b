//! Games beside the player's own: daily deals, links, branches and races, and those only viewed.

use super::Session;
use crate::{
    rules::{Game, Rules},
    store::{Attempt, Day, SavedGame, SideGame, SideGameKind},
};

impl Session {
    pub(crate) fn side_game_kind(&self) -> Option<&SideGameKind> {
        self.side_kind.as_ref().filter(|_| self.viewed.is_none())
    }

    /// The rules of the game that waits while a side game is played.
    pub(crate) fn own_rules(&self) -> Rules {
        self.store.recent().last()
    }

    /// Plays on from where a game stands. The player's own game is left as it is.
    pub(crate) fn begin_side_game(&mut self, side_kind: SideGameKind, game: Game, assisted: bool) {
        let new = Attempt::new(game.record().start);
        let begun = Some(Day::today());
        let attempt = Attempt { clock: game.time(), assisted, begun, game, ..new };
        self.put_side_game_on_table(side_kind, SavedGame::new(attempt));
    }

    /// Returns whether its record could be replayed.
    pub(crate) fn resume_side_game(&mut self, game: &SideGame) -> bool {
        let Some(saved) = game.saved_game() else { return false };
        // The one on the table is newer than any list's copy of it.
        if saved.current.id != self.saved.current.id || !self.store.is_own(&saved) {
            self.put_side_game_on_table(game.kind.clone(), saved);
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

    fn put_side_game_on_table(&mut self, side_kind: SideGameKind, saved: SavedGame) {
        self.save_clock();
        self.put_on_table(Some(side_kind), saved);
        self.save();
    }
}
