//! Cards that are written `??`, because the writer has not seen them.

use super::{
    error::{BoardError, Problem},
    placed::{Placed, check_duplicates},
};
use crate::rules::{Board, Card, CardSet, PileId, Rules, description::Foundations};

/// Whether a reader accepts unknown cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknowns {
    Refused,
    #[cfg(not(target_family = "wasm"))]
    Accepted,
}

/// A board in which the unknown cards are those that the text does not name, in no special order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PartlyKnown {
    pub board: Board,
    #[cfg(not(target_family = "wasm"))]
    pub unknown: CardSet,
}

/// Gives each unknown card one of the faces that the text does not name.
pub(super) fn fill_in(
    placed: &mut Placed,
    rules: Rules,
    unknowns: Unknowns,
) -> Result<(), BoardError> {
    let Some((_, first)) = placed.iter().find(|(_, written)| written.is_unknown) else {
        return Ok(());
    };
    if unknowns == Unknowns::Refused {
        return Err(Problem::UnknownRefused.at(first.line));
    }
    let mut unnamed: Vec<Card> = rules.deck().collect();
    for (_, written) in placed.iter().filter(|(_, written)| !written.is_unknown) {
        // The later checks report a card that appears too often.
        if let Some(index) = unnamed.iter().position(|card| card.has_face_of(written.card)) {
            unnamed.remove(index);
        }
    }
    let found = placed.iter().filter(|(_, written)| written.is_unknown).count();
    if found != unnamed.len() {
        let named = placed.iter().filter(|(_, written)| !written.is_unknown).copied().collect();
        check_duplicates(&named, rules)?;
        return Err(Problem::WrongUnknownCount { found, wanted: unnamed.len() }.into());
    }
    let unknown = placed.iter_mut().filter(|(_, written)| written.is_unknown);
    for ((pile, written), card) in unknown.zip(unnamed) {
        written.card = Card::new(card.rank(), card.suit());
        written.face_down = pile.is_column();
    }
    Ok(())
}

/// Finds the unknown cards on the board that was made from `placed`. Each must be face down, or lie
/// where it cannot be played.
pub(super) fn locate(board: Board, placed: &Placed) -> Result<PartlyKnown, BoardError> {
    let rules = board.rules();
    let (mut copies, mut unknown) = (rules.deck().collect::<Vec<_>>(), CardSet::default());
    for (_, written) in placed {
        // A board takes the copies of a face in the order of the deck.
        let Some(index) = copies.iter().position(|card| card.has_face_of(written.card)) else {
            continue;
        };
        let card = copies.remove(index);
        let pile = board.find(card).0;
        let is_buried = board.top(pile) != Some(card);
        let shows_discard = matches!(rules.description().foundations, Foundations::UpOrDown { .. });
        let is_out_of_sight = match pile {
            PileId::Waste => is_buried,
            PileId::Discard => is_buried || !shows_discard,
            _ => !board.is_face_up(card),
        };
        if written.is_unknown && !is_out_of_sight {
            return Err(Problem::UnknownShows.at(written.line));
        }
        unknown.set(card, written.is_unknown);
    }
    Ok(PartlyKnown {
        board,
        #[cfg(not(target_family = "wasm"))]
        unknown,
    })
}
