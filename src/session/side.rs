//! Games that are played beside the player's own: daily deals, links, branches and races.

use super::PlayerData;
use super::Session;
use crate::{
    rules::Game,
    store::{Attempt, Day, SavedGame, SideGame, SideGameKind},
};

impl Session {
    pub(crate) fn side_game_kind(&self) -> Option<&SideGameKind> {
        self.side_kind.as_ref()
    }

    /// Plays on from where a game stands. The player's own game is left as it is.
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

    /// Returns whether its record could be replayed.
    pub(crate) fn resume_side_game(&mut self, player: &mut PlayerData, game: &SideGame) -> bool {
        let Some(saved) = game.saved_game() else { return false };
        // The one on the table is newer than any list's copy of it.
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
