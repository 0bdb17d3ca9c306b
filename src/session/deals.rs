//! Changing the game on the table: New Game, and switching to other rules.

use super::{Session, StartRequest};
use crate::{
    rules::{DealNumber, Rules, Start},
    store::{
        Attempt, Imported, Profile, ProfileError, SavedGame, SideGameKind, Store, ThemeChoice,
        Timestamp,
    },
};

/// A game that another deal has replaced. It counts as lost, unless the player undoes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub start: Start,
    /// The streak that the loss has ended.
    pub streak: u32,
}

impl Session {
    /// Replaces the game in progress of the start's rule set.
    ///
    /// Dealing that very game again is a restart, and so no loss.
    pub(crate) fn deal(&mut self, start: Start) {
        if start.rules() != self.saved.current.rules() || self.side_kind.is_some() {
            self.change_game(StartRequest::Start(start), DealNumber::FIRST);
        } else if start != self.saved.current.start() || self.saved.current.has_won {
            self.counted_win = None;
            replace(&mut self.saved, start);
            self.read_help();
        }
        self.restart();
    }

    /// The loss that undo would remove.
    pub(crate) fn undoable_loss(&self) -> Option<Loss> {
        let (left, _) = self.saved.replaced.as_ref().filter(|_| !self.is_viewing())?;
        Some(Loss { start: left.start(), streak: self.store.streak_before_loss(left)? })
    }

    /// Resumes a rule set's own game in progress, or else deals `fresh`.
    pub(crate) fn switch_to(&mut self, rules: Rules, fresh: DealNumber) {
        if !self.is_playing(rules) {
            self.change_game(StartRequest::Rules(rules), fresh);
            self.save_unless_resumed();
        }
    }

    /// Whether the player's own game of these rules is on the table, and not won.
    pub(crate) fn is_playing(&self, rules: Rules) -> bool {
        self.side_kind.is_none()
            && rules == self.saved.current.rules()
            && !self.saved.current.is_won_now()
    }

    /// Whether switching to these rules would resume a game that has had a move.
    pub(crate) fn in_progress(&self, rules: Rules) -> bool {
        self.store.refresh();
        self.store.unfinished(rules).first().is_some_and(|saved| saved.current.is_started())
    }

    /// Whether switching to these rules would need a new deal.
    pub(crate) fn needs_deal(&self, rules: Rules) -> bool {
        self.store.refresh();
        StartRequest::Rules(rules).needs_deal(&self.store).is_some()
    }

    /// Adds a profile to this one, and resumes the game that it was playing.
    pub(crate) fn import(
        &mut self,
        profile: Profile,
        has_theme: impl Fn(&ThemeChoice) -> bool,
        fresh: DealNumber,
    ) -> Result<Imported, ProfileError> {
        self.save_clock();
        let imported = self.store.import(profile, has_theme)?;
        self.read_settings();
        self.change_game(StartRequest::Resume, fresh);
        self.save_unless_resumed();
        Ok(imported)
    }

    fn change_game(&mut self, request: StartRequest, fresh: DealNumber) {
        self.save_clock();
        self.store.refresh();
        let (side_kind, saved) = request.saved_game(&self.store, fresh);
        self.put_on_table(side_kind, saved);
    }
}

impl StartRequest {
    /// The game that this comes to, and why it is a side game if it is one.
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

    /// The rules of the new deal that this comes to, if it names none and there is none to resume.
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

/// Undo goes back to the last game that had a move, however many deals were passed over since.
fn replace(saved: &mut SavedGame, start: Start) {
    let left = std::mem::replace(&mut saved.current, Attempt::new(start));
    if left.is_started() || saved.replaced.as_ref().is_none_or(|(kept, _)| !kept.is_started()) {
        saved.replaced = Some((left, Timestamp::now()));
    }
}
