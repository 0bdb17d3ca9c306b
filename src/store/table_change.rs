//! The changes that a window makes to the saved games of a rule set.

use super::{SavedGame, attempt::Update, claim::Claim, table::Table, unwritten::Editable};

#[derive(Clone)]
pub(super) enum TableChange {
    /// The player has changed the game, so it goes first.
    Save(Claim, Box<SavedGame>),
    /// Only the game's clock or its help has changed, so it keeps its place. If another window has
    /// continued the game since, nothing changes.
    Update(Claim, Update),
}

impl TableChange {
    pub(super) fn claim(&self) -> Claim {
        let (Self::Save(claim, _) | Self::Update(claim, _)) = *self;
        claim
    }
}

impl Editable for Table {
    type Change = TableChange;

    fn apply(&mut self, change: &TableChange) {
        match change {
            TableChange::Save(claim, saved_game) => {
                self.0.retain(|old| !old.is_covered_by(*claim));
                self.0.insert(0, SavedGame::clone(saved_game).stamped(Some(claim.stamp)));
            }
            TableChange::Update(claim, update) => {
                let claimed =
                    self.0.iter_mut().filter(|saved_game| saved_game.is_covered_by(*claim));
                claimed.for_each(|saved_game| saved_game.current.update(*update));
            }
        }
    }

    fn supersedes(later: &TableChange, earlier: &TableChange) -> bool {
        later.claim().is_of_same_window(earlier.claim())
            && !matches!((later, earlier), (TableChange::Update(..), TableChange::Save(..)))
    }
}

impl SavedGame {
    pub(super) fn is_covered_by(&self, claim: Claim) -> bool {
        self.stamp().is_some() && claim.covers(self.stamp())
    }
}
