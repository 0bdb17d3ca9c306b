//! Requests for a game, and how each finds its saved game.

use crate::{
    notation::link::Shared,
    rules::{DealNumber, Rules, Start},
    store::{Attempt, DailyGame, SavedGame, SideGameKind, Store, Timestamp},
};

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

/// A game to open without replacing the player's own game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SideGameRequest {
    Daily(DailyGame),
    Link(Shared),
}

impl StartRequest {
    /// Whether this asks for whatever was being played last, and for no game in particular.
    #[cfg(feature = "app")]
    pub(crate) fn is_for_last_game(self) -> bool {
        !matches!(self, Self::Rules(_) | Self::Start(_))
    }

    /// The saved game to open for this request, with its kind if it is a side game.
    pub(super) fn saved_game(
        self,
        store: &Store,
        fresh: DealNumber,
    ) -> (Option<SideGameKind>, SavedGame) {
        let (side_kind, mut saved) = self.find_saved(store).unwrap_or_else(|| {
            let start = self.start().unwrap_or(Start::Deal(self.rules(store), fresh));
            (None, SavedGame::new(Attempt::new(start)))
        });
        if let Some(start) = self.start().filter(|&start| start != saved.current.start()) {
            replace(&mut saved, start);
        }
        (side_kind, saved)
    }

    /// The rules of the random deal that this request needs. It needs none if it names a deal or
    /// resumes a game.
    pub(crate) fn needs_deal(self, store: &Store) -> Option<Rules> {
        (self.start().is_none() && self.find_saved(store).is_none()).then(|| self.rules(store))
    }

    /// The saved game that this resumes, or that its deal replaces.
    fn find_saved(self, store: &Store) -> Option<(Option<SideGameKind>, SavedGame)> {
        let side = || store.side_game_on_table().map(|(side_kind, saved)| (Some(side_kind), saved));
        let own = || {
            let saved = store.unfinished(self.rules(store)).into_iter();
            Some((None, saved.min_by_key(|saved| Some(saved.current.start()) != self.start())?))
        };
        match self {
            Self::Resume => side().filter(|(_, saved)| !saved.current.is_won_now()).or_else(own),
            #[cfg(any(test, target_family = "wasm"))]
            Self::Reload => {
                let won = store.last_saved(self.rules(store)).filter(|it| it.current.is_won_now());
                side().or(won.map(|saved| (None, saved))).or_else(own)
            }
            Self::Rules(_) | Self::Start(_) => own(),
        }
    }

    fn start(self) -> Option<Start> {
        if let Self::Start(start) = self { Some(start) } else { None }
    }

    fn rules(self, store: &Store) -> Rules {
        match self {
            Self::Rules(rules) => rules,
            Self::Start(start) => start.rules(),
            _ => store.recent().last(),
        }
    }
}

/// Replaces the current game with a new deal. Undo then returns to the last game that had a move,
/// however many deals were skipped since.
pub(super) fn replace(saved: &mut SavedGame, start: Start) {
    let left = std::mem::replace(&mut saved.current, Attempt::new(start));
    if left.is_started() || saved.replaced.as_ref().is_none_or(|(kept, _)| !kept.is_started()) {
        saved.replaced = Some((left, Timestamp::now()));
    }
}
