//! The one character that names each pile, on the keyboard and in solutions.

use crate::rules::{PileId, Rules};

/// The destination that stands for whichever foundation takes the card.
pub(crate) const HOME: char = 'h';

/// The key that names a pile.
///
/// No game has two piles with the same key. Columns beyond the tenth reuse the keys of the cells,
/// and king foundations reuse `w`, but games with those piles have no cells or no waste. Places and
/// finished runs have no key. Solutions write columns and places as numbers.
pub(crate) fn key_of(pile: PileId) -> Option<char> {
    let (keys, index) = match pile {
        PileId::Column(index) => ("1234567890abcdefgk", index.into()),
        PileId::Cell(index) | PileId::Reserve(index) => ("abcdefgklm", index.into()),
        PileId::SecondFoundation(suit) => ("txyz", suit.place()),
        PileId::Discard => ("h", 0),
        PileId::Place(_) | PileId::FinishedRun(_) => return None,
        PileId::Stock => ("s", 0),
        PileId::Waste => ("w", 0),
        PileId::Foundation(suit) => ("uiop", suit.place()),
        PileId::KingFoundation(suit) => ("qwer", suit.place()),
    };
    keys.as_bytes().get::<usize>(index).map(|&key| key.into())
}

/// The pile that a key names in this game.
pub(crate) fn pile_of(rules: Rules, key: char) -> Option<PileId> {
    rules.piles().find(|&pile| key_of(pile) == Some(key.to_ascii_lowercase()))
}
