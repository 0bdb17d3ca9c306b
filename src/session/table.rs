//! The game on a table, its clock, and when it is saved.

use std::time::Duration;

use super::{PlayerData, StartRequest};
use crate::{
    rules::{DealNumber, Game, Step},
    store::{Day, ProfileError, SavedGame, SideGameKind},
};

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinReport {
    pub time: Duration,
    pub moves: usize,
    pub is_best_time: bool,
    pub is_fewest_moves: bool,
}

/// The clock is saved this often, so a crash loses no more playing time than this.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);

/// The game on one table, with its clock. It saves each change in the player's data.
pub(crate) struct Session {
    pub(super) saved: SavedGame,
    pub(super) saved_clock: Duration,
    /// The win that this window counted for the current game.
    pub(super) counted_win: Option<WinReport>,
    /// The kind of side game that this is, if it is one. The player's own game waits in the store.
    pub(super) side_kind: Option<SideGameKind>,

    /// The last day on which the player had help with this deal.
    pub(super) last_help: Option<Day>,
}

impl Session {
    /// Resumes or deals the game that is asked for. `fresh` is dealt when there is nothing to resume.
    pub(crate) fn open(player: &mut PlayerData, request: StartRequest, fresh: DealNumber) -> Self {
        let (side_kind, saved) = request.saved_game(&player.store, fresh);
        let mut session = Self {
            saved: saved.clone(),
            saved_clock: Duration::ZERO,
            counted_win: None,
            side_kind: None,
            last_help: None,
        };
        session.put_on_table(player, side_kind, saved);
        session.save_unless_resumed(player);
        session
    }

    /// The game on the table.
    pub(crate) fn game(&self) -> &Game {
        &self.saved.current.game
    }

    pub(crate) fn clock(&self) -> Duration {
        self.saved.current.clock
    }

    /// Whether the clock is running. It runs from the first move until the win, and neither undo
    /// nor restart stops it or sets it back.
    pub(crate) fn clock_runs(&self) -> bool {
        self.saved.current.is_started() && !self.saved.current.is_won_now()
    }

    /// Adds time that the player has spent at the table to the clock.
    pub(crate) fn tick(&mut self, player: &mut PlayerData, passed: Duration) {
        if self.clock_runs() {
            self.saved.current.clock = self.clock().saturating_add(passed).min(Step::LATEST);
            if self.clock().abs_diff(self.saved_clock) >= SAVE_CLOCK_EVERY {
                self.save_without_move(player);
            }
        }
    }

    /// The whole profile, as the text of a file.
    pub(crate) fn export(&mut self, player: &mut PlayerData) -> Result<String, ProfileError> {
        self.flush(player);
        player.store.refresh();
        player.store.export()
    }

    /// Saves the clock, and waits until everything is written.
    pub(crate) fn flush(&mut self, player: &mut PlayerData) {
        self.save_clock(player);
        player.store.flush();
    }

    /// Puts a game on the table, without saving it.
    pub(super) fn put_on_table(
        &mut self,
        player: &mut PlayerData,
        side_kind: Option<SideGameKind>,
        saved: SavedGame,
    ) {
        player.store.claim_save(&saved);
        (self.saved_clock, self.counted_win) = (saved.current.clock, None);
        (self.side_kind, self.saved) = (side_kind, saved);
        self.read_help(player);
    }

    /// Saves what the player has done. This game is then the one that the next window resumes.
    pub(super) fn save(&mut self, player: &mut PlayerData) {
        self.saved_clock = self.saved.current.clock;
        match &self.side_kind {
            Some(side_kind) => player.store.save_side_game(side_kind, &self.saved.current),
            None => player.store.save(&self.saved),
        }
    }

    /// Saves the game, unless it is the one that was saved last. Another window may still be
    /// playing that game, and this window must not claim it before making a move.
    pub(super) fn save_unless_resumed(&mut self, player: &mut PlayerData) {
        let game = &self.saved.current;
        let is_same =
            |last: SavedGame| last.stamp() == self.saved.stamp() && last.current.id == game.id;
        match self.side_kind {
            Some(_) if player.store.side_game_on_table().is_some_and(|last| is_same(last.1)) => {}
            None if player.store.last_saved(game.rules()).is_some_and(is_same) => {
                player.store.note_on_table(game);
            }
            _ => self.save(player),
        }
    }

    /// Saves only the clock and the record of help, so that no move from another window is
    /// overwritten.
    pub(super) fn save_without_move(&mut self, player: &mut PlayerData) {
        self.saved_clock = self.saved.current.clock;
        match self.side_kind {
            Some(_) => player.store.update_side_game(&self.saved.current),
            None => player.store.update(&self.saved.current),
        }
    }

    pub(super) fn save_clock(&mut self, player: &mut PlayerData) {
        if self.saved.current.clock != self.saved_clock {
            self.save_without_move(player);
        }
    }
}
