//! Games that are played beside the player's own: daily deals, links, branches and races.

use super::{PlayerData, Session};
use crate::{
    rules::Game,
    store::{Attempt, Day, SavedGame, SideGame, SideGameKind},
};

impl Session {
    pub(crate) fn side_game_kind(&self) -> Option<&SideGameKind> {
        self.side_kind.as_ref()
    }

    /// Starts a side game from this game's position. The player's own game is not changed.
    pub(crate) fn begin_side_game(
        &mut self,
        player: &mut PlayerData,
        side_kind: SideGameKind,
        game: Game,
        assisted: bool,
    ) {
        let new = Attempt::new(game.record().start);
        let begun = Some(Day::today());
        let attempt = Attempt { clock: game.time(), assisted, begun, game, ..new };
        self.put_side_game_on_table(player, side_kind, SavedGame::new(attempt));
    }

    /// Resumes a side game. Returns false if its record is damaged.
    pub(crate) fn resume_side_game(&mut self, player: &mut PlayerData, game: &SideGame) -> bool {
        let Some(saved) = game.saved_game() else { return false };
        // If this game is on the table already, that copy is newer than the one from the list.
        if saved.current.id != self.saved.current.id || !player.store.is_own(&saved) {
            self.put_side_game_on_table(player, game.kind.clone(), saved);
        }
        true
    }

    fn put_side_game_on_table(
        &mut self,
        player: &mut PlayerData,
        side_kind: SideGameKind,
        saved: SavedGame,
    ) {
        self.save_clock(player);
        self.put_on_table(player, Some(side_kind), saved);
        self.save(player);
    }
}
