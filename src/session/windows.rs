//! Several windows can use the same files. This module reads their changes, and finds the games
//! that they left.

use super::{PlayerData, Session};
use crate::{
    rules::Rules,
    store::{Attempt, Id, SavedGame, Stamp},
};

/// One of the player's own games that is kept and can still be won.
#[derive(Clone, Debug)]
pub(crate) struct KeptGame {
    pub game: Attempt,
    pub key: KeptGameKey,
    pub place: KeptPlace,
}

/// Where a game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeptPlace {
    OnTable,
    Waiting,
    /// Another deal has replaced it, and has had no move yet.
    Replaced,
}

/// Identifies a kept game. It includes the stamp, because two windows may each have saved the same
/// game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeptGameKey {
    rules: Rules,
    id: Id,
    stamp: Option<Stamp>,
}

impl Session {
    /// Reads what other windows have saved: their settings, results and help, and their moves in
    /// the game on this table. Returns whether that game has changed.
    pub(crate) fn catch_up(&mut self, player: &mut PlayerData) -> bool {
        player.store.refresh();
        player.read_settings();
        let before = self.saved.current.clone();
        let saves = match self.side_kind {
            Some(_) => player.store.saves_of_side_game(before.id),
            None => player.store.saved_games(before.rules()),
        };
        let same_game = || saves.iter().filter(|saved| saved.current.id == before.id);
        let is_over = !before.has_won && player.store.is_counted_as_won(&before);
        if let Some(own) = same_game().find(|saved| player.store.is_own(saved)) {
            self.saved.current.update_from(&own.current);
        } else if let Some(newer) = same_game().next().or(saves.first().filter(|_| is_over)) {
            self.put_on_table(player, self.side_kind.clone(), newer.clone());
            self.saved.current.update_from(&before);
        } else {
            // Another window has left the game, and may have played on before that.
            take_newest(&mut self.saved.current, &saves);
        }
        if let Some((left, _)) = &mut self.saved.replaced {
            take_newest(left, &saves);
        }
        self.read_help(player);
        self.saved.current.game != before.game
    }

    /// The player's own games that have had a move and are not won, in every rule set. This reads
    /// from storage, so do not call it in every frame.
    pub(crate) fn kept_games(&self, player: &PlayerData) -> Vec<KeptGame> {
        player.store.refresh();
        let mut kept = Vec::new();
        for rules in player.store.known_rules() {
            let saves = player.store.saved_games(rules);
            let is_in_play =
                |game: &Attempt| saves.iter().any(|saved| saved.current.includes(game));
            for saved in &saves {
                let left = saved.replaced.iter().map(|(left, _)| left).filter(|it| !is_in_play(it));
                let open = [&saved.current].into_iter().chain(left).filter(|game| game.is_open());
                for game in open.filter(|game| !player.store.is_counted_as_won(game)) {
                    let place = if game.id != saved.current.id {
                        KeptPlace::Replaced
                    } else if game.id == self.saved.current.id && player.store.is_own(saved) {
                        KeptPlace::OnTable
                    } else {
                        KeptPlace::Waiting
                    };
                    let key = KeptGameKey { rules, id: game.id, stamp: saved.stamp() };
                    kept.push(KeptGame { game: game.clone(), key, place });
                }
            }
        }
        kept
    }

    /// Puts a kept game on the table. The game that was there is kept too, and does not count as a
    /// loss. Returns false if another window has ended the wanted game since it was listed.
    pub(crate) fn resume_kept_game(
        &mut self,
        player: &mut PlayerData,
        KeptGameKey { rules, id, stamp }: KeptGameKey,
    ) -> bool {
        self.save_clock(player);
        player.store.refresh();
        let saves = player.store.saved_games(rules).into_iter();
        let holding_it = saves.filter(|saved| saved.attempts().any(|game| game.id == id));
        let Some(mut saved) = holding_it.min_by_key(|saved| saved.stamp() != stamp) else {
            return false;
        };
        if let Some((left, _)) = saved.replaced.take_if(|(left, _)| left.id == id) {
            saved.current = left;
        }
        self.put_on_table(player, None, saved);
        self.save(player);
        true
    }
}

fn take_newest(game: &mut Attempt, saves: &[SavedGame]) {
    if let Some(newest) = saves.iter().flat_map(SavedGame::attempts).find(|save| save.id == game.id)
    {
        game.clone_from(newest);
    }
}
