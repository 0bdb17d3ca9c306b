//! The game on the table, its clock, and how it is counted. No Bevy.
//!
//! A game is played from its first move, won once, and lost only when another deal of the same
//! rules replaces it. Every change is saved as it is made.

#[cfg(any(test, target_family = "wasm"))]
mod address;
mod deals;
mod play;
mod side;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

pub(crate) use play::{Undone, WinReport};

use crate::{
    notation::link::Shared,
    rules::{DealNumber, Game, Rules, Start, Step, Variant},
    store::{Day, Id, Notice, Occasion, PastGame, ProfileError, Seat, Settings, Store, Tally},
};

/// The most time that a kill can take off the clock.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);

/// The game to open with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// The rule set that was played last.
    Resume,
    /// This rule set's game in progress.
    Rules(Rules),
    /// This deal or position.
    Start(Start),
}

/// Something to open beside the player's own game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Visit {
    Daily(Day),
    Link(Shared),
}

impl Visit {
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
    seat: Seat,
    saved_clock: Duration,
    /// The win that this window counted for the current game.
    counted_win: Option<WinReport>,
    /// Why the seat holds a side game. The player's own waits in the store meanwhile.
    occasion: Option<Occasion>,
    /// A game that is being looked through, and is shown in place of the seat's.
    viewed: Option<Game>,
    /// The games that the coach has helped with. One that is waiting is marked when it is next saved.
    helped: Vec<Id>,
}

impl Session {
    /// A session that writes each change before it returns.
    #[cfg(test)]
    pub(crate) fn in_memory(
        storage: crate::store::MemoryStorage,
        request: Request,
        fresh: DealNumber,
    ) -> Self {
        Self::open(Store::new(storage, crate::store::Writing::AtOnce), request, fresh)
    }

    /// `fresh` is dealt when there is nothing to resume.
    pub(crate) fn open(mut store: Store, request: Request, fresh: DealNumber) -> Self {
        let (settings, (occasion, seat)) =
            (store.read_settings(), request.take_seat(&mut store, fresh));
        let saved_clock = seat.current.clock;
        let mut session = Self {
            store,
            settings,
            seat,
            saved_clock,
            counted_win: None,
            occasion,
            viewed: None,
            helped: Vec::new(),
        };
        session.save();
        session
    }

    /// The game on the table.
    pub(crate) fn game(&self) -> &Game {
        self.viewed.as_ref().unwrap_or(&self.seat.current.game)
    }

    pub(crate) fn clock(&self) -> Duration {
        self.viewed.as_ref().map_or(self.seat.current.clock, Game::time)
    }

    /// From the first move until the win. Neither undo nor restart stops it or turns it back.
    pub(crate) fn clock_runs(&self) -> bool {
        self.viewed.is_none() && self.seat.current.is_started() && !self.seat.current.stands_won()
    }

    /// Passes time that the player spent at the table.
    pub(crate) fn tick(&mut self, passed: Duration) {
        if self.clock_runs() {
            self.seat.current.clock = self.clock().saturating_add(passed).min(Step::LATEST);
            if self.clock().abs_diff(self.saved_clock) >= SAVE_CLOCK_EVERY {
                self.save();
            }
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.store.save_settings(settings.clone());
            self.settings = settings;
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
        self.store.history(rules, skip, take)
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

    fn save_clock(&mut self) {
        if self.seat.current.clock != self.saved_clock {
            self.save();
        }
    }

    fn save(&mut self) {
        self.saved_clock = self.seat.current.clock;
        let left = self.seat.replaced.as_mut().map(|(left, _)| left);
        for attempt in [&mut self.seat.current].into_iter().chain(left) {
            attempt.assisted |= self.helped.contains(&attempt.id);
        }
        match &self.occasion {
            Some(occasion) => self.store.save_side_game(occasion, &self.seat.current),
            None => self.store.save(&self.seat),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.flush();
    }
}
