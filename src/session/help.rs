//! Help from the coach, a review or the computer, and which games it counts against.
//!
//! Help is remembered by deal. It counts against every game of that deal that is in progress at the
//! time or is begun on the same day, in any window.

use super::{PlayerData, Session};
use crate::{
    rules::Start,
    store::{Attempt, DailyGame, Day, DealKey, SavedGame},
};

/// What the player would lose by getting help with a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpCost {
    /// The deal is in today's set, and it could no longer count for the streak.
    DailyStreak,
    /// A saved game of the deal, which is not on the table, would set no record.
    WaitingGame,
    /// The game on the table would set no record.
    ThisGame,
}

impl Session {
    /// Records that the player has had help with the game on the table.
    pub(crate) fn note_help(&mut self, player: &mut PlayerData) {
        if !std::mem::replace(&mut self.saved.current.assisted, true) {
            self.save_without_move(player);
        }
        if self.last_help != Some(Day::today()) {
            self.note_help_with(player, self.saved.current.start());
        }
    }

    /// Records that the player has seen a way to play this deal or position.
    pub(crate) fn note_help_with(&mut self, player: &mut PlayerData, start: Start) {
        let others = self.games_helped_by(player, start).into_iter().map(|game| game.start());
        for deal in others.filter(|&other| other != start).chain([start]).collect::<Vec<_>>() {
            player.store.note_help(deal, Day::today());
        }
        self.read_help(player);
    }

    /// The greatest cost of help with this deal or position. It reads from storage.
    pub(crate) fn cost_of_help(&self, player: &PlayerData, start: Start) -> Option<HelpCost> {
        let today = Day::today();
        if player.store.last_help(start) == Some(today) {
            return None;
        }
        let is_unaided =
            |game: &Attempt| !game.is_assisted_after(player.store.last_help(game.start()));
        let games: Vec<Attempt> =
            self.games_helped_by(player, start).into_iter().filter(is_unaided).collect();
        let mut deals = games.iter().map(Attempt::start).chain([start]);
        let is_daily = |deal: Start| {
            let mut set = DailyGame::set_of(today).into_iter().map(DailyGame::start);
            set.any(|it| DealKey::of(it) == DealKey::of(deal))
        };
        let can_join_streak = deals
            .any(|deal| is_daily(deal) && player.store.last_help(deal) != Some(today))
            && !player.daily_wins().is_in_streak(today);
        if can_join_streak {
            Some(HelpCost::DailyStreak)
        } else if games.iter().any(|game| game.id != self.saved.current.id) {
            Some(HelpCost::WaitingGame)
        } else {
            (!games.is_empty()).then_some(HelpCost::ThisGame)
        }
    }

    /// Whether a win of the game on the table would be, or was, assisted.
    pub(crate) fn is_assisted(&self) -> bool {
        self.saved.current.is_assisted_after(self.last_help)
    }

    /// Whether the game on the table has had no move yet, and earlier help will count against it.
    pub(crate) fn begins_assisted(&self) -> bool {
        let game = &self.saved.current;
        !game.is_started() && !game.assisted && self.is_assisted()
    }

    /// Reads when the deal on the table last had help, in any window.
    pub(super) fn read_help(&mut self, player: &PlayerData) {
        self.last_help = player.store.last_help(self.saved.current.start());
    }

    /// The games in progress that have passed through this position. Help with a pasted copy of a
    /// position is help with the game that it was copied from.
    fn games_helped_by(&self, player: &PlayerData, start: Start) -> Vec<Attempt> {
        let mut saves = player.store.saved_games(start.rules());
        saves.push(self.saved.clone());
        let side = player.side_games().into_iter();
        let side = side.filter(|game| game.record().start.rules() == start.rules());
        saves.extend(side.filter(|game| !game.has_won()).filter_map(|game| game.saved_game()));
        let first = start.board();
        let has_passed = |game: &Attempt| {
            let piles = first.rules().piles();
            game.game.boards().any(|board| piles.clone().all(|at| board.pile(at) == first.pile(at)))
        };
        let games =
            saves.iter().flat_map(SavedGame::attempts).filter(|it| it.rules() == start.rules());
        games.filter(|game| game.is_open() && has_passed(game)).cloned().collect()
    }
}
