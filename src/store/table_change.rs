//! The changes that a window makes to the saved games of a rule set.

use super::{SavedGame, attempt::Update, claim::Claim, table::Table, unwritten::Editable};

#[derive(Clone)]
pub(super) enum TableChange {
    /// The player has changed the game, so it goes first.
    Save(Claim, Box<SavedGame>),
    /// The player has only looked at the game. It keeps its place, and a game that another window has
    /// played on since is left alone.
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
            TableChange::Save(claim, seat) => {
                self.0.retain(|old| !old.is_in(*claim));
                self.0.insert(0, SavedGame::clone(seat).stamped(Some(claim.stamp)));
            }
            TableChange::Update(claim, update) => {
                let claimed = self.0.iter_mut().filter(|seat| seat.is_in(*claim));
                claimed.for_each(|seat| seat.current.update(*update));
            }
        }
    }

    fn outdates(later: &TableChange, earlier: &TableChange) -> bool {
        later.claim().is_of_same_window(earlier.claim())
            && !matches!((later, earlier), (TableChange::Update(..), TableChange::Save(..)))
    }
}

impl SavedGame {
    pub(super) fn is_in(&self, claim: Claim) -> bool {
        self.stamp().is_some() && claim.covers(self.stamp())
    }
}
