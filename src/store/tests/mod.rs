//! Tests of the files' contents. The tests of behaviour are in `session`.

mod bench;
mod formats;
pub(crate) mod made_up;
mod more_games;
mod released;

use crate::{
    coach::run_to_end,
    rules::Rules,
    store::{PastGame, Store},
};

impl Store {
    /// The latest games that have ended, newest first.
    pub(crate) fn latest_games(&self, rules: Rules, count: usize) -> Vec<PastGame> {
        run_to_end(self.history_of(rules).games(&[], 0, count))
    }
}
