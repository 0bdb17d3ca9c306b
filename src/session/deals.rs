//! Changing the game on the table: New Game, and switching to other rules.

use super::{PlayerData, Session, StartRequest, request::replace};
use crate::{
    rules::{DealNumber, Rules, Start},
    store::{Imported, Profile, ProfileError, ThemeChoice},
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
    /// Dealing the same game again is a restart, and does not count as a loss.
    pub(crate) fn deal(&mut self, player: &mut PlayerData, start: Start) {
        if start.rules() != self.saved.current.rules() || self.side_kind.is_some() {
            self.change_game(player, StartRequest::Start(start), DealNumber::FIRST);
        } else if start != self.saved.current.start() || self.saved.current.has_won {
            self.counted_win = None;
            replace(&mut self.saved, start);
            self.read_help(player);
        }
        self.restart(player);
    }

    /// The loss that undo would remove.
    pub(crate) fn undoable_loss(&self, player: &PlayerData) -> Option<Loss> {
        let (left, _) = self.saved.replaced.as_ref()?;
        Some(Loss { start: left.start(), streak: player.store.streak_before_loss(left)? })
    }

    /// Resumes the game in progress under these rules. If there is none, `fresh` is dealt.
    pub(crate) fn switch_to(&mut self, player: &mut PlayerData, rules: Rules, fresh: DealNumber) {
        if !self.is_playing(rules) {
            self.change_game(player, StartRequest::Rules(rules), fresh);
            self.save_unless_resumed(player);
        }
    }

    /// Whether the player's own game of these rules is on the table, and not won.
    pub(crate) fn is_playing(&self, rules: Rules) -> bool {
        self.side_kind.is_none()
            && rules == self.saved.current.rules()
            && !self.saved.current.is_won_now()
    }

    /// Adds a profile to this one, and resumes the game that it was playing.
    pub(crate) fn import(
        &mut self,
        player: &mut PlayerData,
        profile: Profile,
        has_theme: impl Fn(&ThemeChoice) -> bool,
        fresh: DealNumber,
    ) -> Result<Imported, ProfileError> {
        self.save_clock(player);
        let imported = player.store.import(profile, has_theme)?;
        player.read_settings();
        self.change_game(player, StartRequest::Resume, fresh);
        self.save_unless_resumed(player);
        Ok(imported)
    }

    fn change_game(&mut self, player: &mut PlayerData, request: StartRequest, fresh: DealNumber) {
        self.save_clock(player);
        player.store.refresh();
        let (side_kind, saved) = request.saved_game(&player.store, fresh);
        self.put_on_table(player, side_kind, saved);
    }
}
