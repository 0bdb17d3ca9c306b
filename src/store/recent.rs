//! Which rule sets were played last.

use serde::{Deserialize, Serialize};

use super::{
    file::{Document, File},
    text,
    unwritten::Editable,
};
#[cfg(any(test, feature = "app"))]
use crate::rules::GameId;
use crate::rules::Rules;

/// Each of the players' games is stored with its description, so few of them fit in the file.
const MAX_OWN_GAMES: usize = 8;
const MAX_GAMES: usize = 200;

/// The rules last played in each game, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Recent(Vec<Named>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Named(#[serde(with = "text::rules")] Rules);

impl Recent {
    pub(crate) fn last(&self) -> Rules {
        self.all().next().unwrap_or_default()
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn rules_for(&self, game: GameId) -> Rules {
        self.all().find(|rules| rules.game() == game).unwrap_or(game.into())
    }

    /// The rules last played in each game, the latest first.
    pub(crate) fn all(&self) -> impl DoubleEndedIterator<Item = Rules> {
        self.0.iter().map(|named| named.0)
    }
}

impl Editable for Recent {
    /// The rules that are being played.
    type Change = Rules;

    fn apply(&mut self, &rules: &Rules) {
        self.0.retain(|named| named.0.game() != rules.game());
        self.0.insert(0, Named(rules));
        // Each version of a player's game is another game, and only the latest one is worth listing.
        let (game, mut own) = (rules.game(), 0);
        self.0.retain(|&Named(other)| {
            let other = other.game();
            let is_replaced = other != game && !game.is_built_in() && other.name() == game.name();
            own += usize::from(!other.is_built_in() && !is_replaced);
            other.is_built_in() || (!is_replaced && own <= MAX_OWN_GAMES)
        });
    }

    fn supersedes(later: &Rules, earlier: &Rules) -> bool {
        later.game() == earlier.game()
    }
}

impl Document for Recent {
    fn is_valid(&self, _file: File) -> bool {
        self.0.len() <= MAX_GAMES
    }
}
