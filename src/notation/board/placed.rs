//! Cards with their piles and their lines, and how they become a board.

use super::{
    card_line::WrittenCard,
    error::{BoardError, Problem},
};
use crate::rules::{Board, Card, PileId, Rank, Rules, Setup, SetupError, Suit};

pub(super) type Placed = Vec<(PileId, WrittenCard)>;

/// The last line that has a card with this face.
pub(super) fn line_of(placed: &Placed, card: Card) -> Option<usize> {
    placed
        .iter()
        .filter(|(_, written)| written.card.has_face_of(card))
        .map(|(_, written)| written.line)
        .max()
}

/// Reports a card that appears twice though the deck has one of it. [`Setup`] also finds those, but
/// it does not know both lines.
pub(super) fn check_duplicates(placed: &Placed, rules: Rules) -> Result<(), BoardError> {
    let mut seen_on = [None; 52];
    for &(_, WrittenCard { card, line, .. }) in placed {
        if let Some(other) =
            seen_on[card.index()].replace(line).filter(|_| rules.copies_of(card) == 1)
        {
            let missing = rules.deck().filter(|&card| line_of(placed, card).is_none()).collect();
            let earlier = (line != other).then_some(line.min(other));
            return Err(Problem::Duplicate { card, earlier, missing }.at(line.max(other)));
        }
    }
    Ok(())
}

/// The aces that the text leaves out, in a game where it may do so because they start at home.
pub(super) fn omitted_aces(placed: &Placed, rules: Rules) -> impl Iterator<Item = Card> {
    let aces = Suit::ALL.map(|suit| Card::new(Rank::ACE, suit)).into_iter();
    aces.filter(move |&ace| {
        rules.description().has_king_foundations() && line_of(placed, ace).is_none()
    })
}

pub(super) fn lay_out(rules: Rules, placed: &Placed, pass: u8) -> Result<Board, BoardError> {
    let mut setup = Setup::new(rules);
    setup.set_pass(pass);
    omitted_aces(placed, rules).for_each(|ace| setup.place(PileId::Foundation(ace.suit()), ace));
    for &(pile, WrittenCard { card, face_down, .. }) in placed {
        if face_down {
            setup.place_face_down(pile, card);
        } else {
            setup.place(pile, card);
        }
    }
    let is_unknown =
        |card: Card| placed.iter().find(|(_, it)| it.is_unknown && it.card.has_face_of(card));
    setup.into_board().map_err(|error| match error {
        SetupError::FaceDown(card) if let Some((_, written)) = is_unknown(card) => {
            Problem::UnknownShows.at(written.line)
        }
        error => with_line(error, placed),
    })
}

/// Adds the line of the card that an error is about.
pub(super) fn with_line(error: SetupError, placed: &Placed) -> BoardError {
    let line = match error {
        SetupError::NoSuchPile(card, _)
        | SetupError::Duplicate(card)
        | SetupError::Misplaced(card, _)
        | SetupError::FaceDown(card)
        | SetupError::TooMany(card, _) => line_of(placed, card),
        SetupError::Missing(_) | SetupError::NoBaseRank | SetupError::NoSuchPass(_) => None,
    };
    match line {
        Some(line) => Problem::Setup(error).at(line),
        None => Problem::Setup(error).into(),
    }
}
