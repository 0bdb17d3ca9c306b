//! The game on the table, its clock, and how it is counted. No Bevy.
//!
//! A game is played from its first move, won once, and lost only when another deal of the same
//! rules replaces it. Every change is saved as it is made.

#[cfg(any(test, target_family = "wasm"))]
mod address;
mod daily;
mod deals;
mod help;
mod play;
mod side;
#[cfg(test)]
pub(crate) mod tests;
mod windows;

use std::time::Duration;

pub(crate) use deals::Loss;
pub(crate) use help::HelpCost;
pub(crate) use play::{Undone, WinReport};
pub(crate) use windows::{KeptGame, KeptGameKey, KeptPlace};

use crate::{
    notation::link::Shared,
    rules::{DealNumber, Game, Rules, Start, Step, Variant},
    store::{Day, Notice, PastGame, ProfileError, SavedGame, Settings, SideGameKind, Store, Tally},
};

/// The most time that a kill can take off the clock.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);

/// The game to open with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartRequest {
    /// The rule set that was played last.
    Resume,
    /// The game that was played last, even if it is won. A page that is loaded again asks for this.
    #[cfg(any(test, target_family = "wasm"))]
    Reload,
    /// This rule set's game in progress.
    Rules(Rules),
    /// This deal or position.
    Start(Start),
}

/// Something to open beside the player's own game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SideGameRequest {
    Daily(Day),
    Link(Shared),
}

impl SideGameRequest {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Daily(day) => day.deal().rules(),
            Self::Link(shared) => shared.game.board().rules(),
        }
    }
}

/// All that one window knows of the player's games.
pub(crate) struct Session {
    store: Store,
    settings: Settings,
    saved: SavedGame,
    saved_clock: Duration,
    /// The win that this window counted for the current game.
    counted_win: Option<WinReport>,
    /// Why the seat holds a side game. The player's own waits in the store meanwhile.
    side_kind: Option<SideGameKind>,
    /// A game that is being looked through, and is shown in place of the seat's.
    viewed: Option<Game>,
    /// The last day on which the player had help with the seat's deal.
    last_help: Option<Day>,
}

impl Session {
    /// A session that writes each change before it returns.
    #[cfg(test)]
    pub(crate) fn in_memory(
        storage: crate::store::MemoryStorage,
        request: StartRequest,
        fresh: DealNumber,
    ) -> Self {
        Self::open(Store::new(storage, crate::store::WriteMode::AtOnce), request, fresh)
    }

    /// `fresh` is dealt when there is nothing to resume.
    pub(crate) fn open(store: Store, request: StartRequest, fresh: DealNumber) -> Self {
        let (settings, (side_kind, saved)) =
            (store.read_settings(), request.saved_game(&store, fresh));
        let mut session = Self {
            store,
            settings,
            saved: saved.clone(),
            saved_clock: Duration::ZERO,
            counted_win: None,
            side_kind: None,
            viewed: None,
            last_help: None,
        };
        session.put_on_table(side_kind, saved);
        session.save_unless_resumed();
        session
    }

    /// The game on the table.
    pub(crate) fn game(&self) -> &Game {
        self.viewed.as_ref().unwrap_or(&self.saved.current.game)
    }

    pub(crate) fn clock(&self) -> Duration {
        self.viewed.as_ref().map_or(self.saved.current.clock, Game::time)
    }

    /// From the first move until the win. Neither undo nor restart stops it or turns it back.
    pub(crate) fn clock_runs(&self) -> bool {
        self.viewed.is_none() && self.saved.current.is_started() && !self.saved.current.is_won_now()
    }

    /// Passes time that the player spent at the table.
    pub(crate) fn tick(&mut self, passed: Duration) {
        if self.clock_runs() {
            self.saved.current.clock = self.clock().saturating_add(passed).min(Step::LATEST);
            if self.clock().abs_diff(self.saved_clock) >= SAVE_CLOCK_EVERY {
                self.save_without_move();
            }
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            let before = std::mem::replace(&mut self.settings, settings.clone());
            self.store.change_settings(before, settings);
        }
    }

    /// The options that this game was last played with.
    pub(crate) fn rules_for(&self, variant: Variant) -> Rules {
        self.store.recent().rules_for(variant)
    }

    pub(crate) fn tally(&self, rules: Rules) -> Tally {
        self.store.tally(rules)
    }

    /// The rule sets in which a game has been played, in the order of the picker.
    pub(crate) fn played_rules(&self) -> Vec<Rules> {
        self.store.played_rules()
    }

    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.store.history_len(rules)
    }

    /// Games that have ended, newest first. It reads from storage, so it is not for every frame.
    pub(crate) fn history(&self, rules: Rules, skip: usize, take: usize) -> Vec<PastGame> {
        self.store.history(rules, Vec::new(), skip, take)
    }

    /// Known for deals 1 to 32,000 only.
    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.store.is_deal_won(rules, deal)
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.store.classic_deals_won(rules)
    }

    /// The lowest of the 32,000 that is still to be won. Classic FreeCell skips 11982.
    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        self.store.next_unwon(rules)
    }

    /// Also deletes the history. A game in progress stays, and counts only if it is won.
    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.store.reset_statistics(rules);
    }

    /// The whole profile, as the text of a file.
    pub(crate) fn export(&mut self) -> Result<String, ProfileError> {
        self.flush();
        self.store.refresh();
        self.store.export()
    }

    /// Picks up the results of other windows.
    pub(crate) fn refresh_statistics(&mut self) {
        self.store.refresh();
    }

    /// Whether a write is under way, and so may yet bring a notice.
    pub(crate) fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.store.take_notices()
    }

    /// Saves the clock, and waits for the writer.
    pub(crate) fn flush(&mut self) {
        self.save_clock();
        self.store.flush();
    }

    /// Puts a game on the table, without saving it.
    fn put_on_table(&mut self, side_kind: Option<SideGameKind>, saved: SavedGame) {
        self.store.claim_save(&saved);
        (self.saved_clock, self.counted_win) = (saved.current.clock, None);
        (self.side_kind, self.saved) = (side_kind, saved);
        self.read_help();
    }

    /// Saves what the player has done. This game is then the one that the next window resumes.
    fn save(&mut self) {
        self.saved_clock = self.saved.current.clock;
        match &self.side_kind {
            Some(side_kind) => self.store.save_side_game(side_kind, &self.saved.current),
            None => self.store.save(&self.saved),
        }
    }

    /// The game that was played last is saved already. Another window may still be playing it, and
    /// this one must not take it over before it has made a move.
    fn save_unless_resumed(&mut self) {
        let game = &self.saved.current;
        let is_same =
            |last: SavedGame| last.stamp() == self.saved.stamp() && last.current.id == game.id;
        match self.side_kind {
            Some(_) if self.store.side_game_on_table().is_some_and(|last| is_same(last.1)) => {}
            None if self.store.last_saved(game.rules()).is_some_and(is_same) => {
                self.store.note_on_table(game);
            }
            _ => self.save(),
        }
    }

    /// Saves the clock and the help. That never sets back what another window has played.
    fn save_without_move(&mut self) {
        self.saved_clock = self.saved.current.clock;
        match self.side_kind {
            Some(_) => self.store.update_side_game(&self.saved.current),
            None => self.store.update(&self.saved.current),
        }
    }

    fn save_clock(&mut self) {
        if self.saved.current.clock != self.saved_clock {
            self.save_without_move();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.flush();
    }
}
