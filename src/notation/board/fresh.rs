//! Boards that are known by having the shape of a fresh deal.

use super::{
    error::{BoardError, Fault},
    strip::{Column, Strip, Written},
};
use crate::rules::{Board, Card, DealNumber, PileId, Rank, Rules, SetupError};

/// Any deal will do, since all of a game's deals have one shape.
fn sample(rules: Rules) -> Board {
    Board::deal(rules, DealNumber::FIRST)
}

fn heights(rules: Rules) -> Vec<usize> {
    let sample = sample(rules);
    (0..rules.columns()).map(|index| sample.pile(PileId::Column(index)).len()).collect()
}

/// Whether the lines are as long as the columns of a fresh deal.
pub(super) fn is_in_columns(strips: &[Strip], rules: Rules) -> bool {
    strips.iter().map(Strip::card_count).eq(heights(rules))
}

/// Reads a fresh deal that is written as it lies on the table, however its rows are spaced.
pub(super) fn from_rows(strips: &[Strip], rules: Rules) -> Option<Vec<Column>> {
    let heights = heights(rules);
    if strips.len() == heights.len() || heights.iter().max() != Some(&strips.len()) {
        return None;
    }
    let mut columns = vec![Column::new(); heights.len()];
    for (row, strip) in strips.iter().enumerate() {
        let reached = (0..heights.len()).filter(|&column| row < heights[column]);
        if reached.clone().count() != strip.card_count() {
            return None;
        }
        reached.zip(strip.cards()).for_each(|(column, card)| columns[column].push(card));
    }
    Some(columns)
}

/// Deals a deck in the order that it is written, as a numbered deal goes out.
///
/// The deck has no card twice. Aces that start at home are left for the caller to place.
pub(super) fn deal(deck: &[Written], rules: Rules) -> Result<Vec<(PileId, Written)>, BoardError> {
    let is_dealt =
        |card: &Card| !(rules.description().king_foundations && card.rank() == Rank::ACE);
    let is_missing = |card: &Card| deck.iter().all(|written| written.card != *card);
    let missing: Vec<Card> = Card::all().filter(is_dealt).filter(is_missing).collect();
    if !missing.is_empty() {
        return Err(Fault::Setup(SetupError::Missing(missing)).into());
    }
    let sample = sample(rules);
    // Each card of the sample stands for its place. The stock's top card is the first to be dealt.
    let mut places: Vec<Card> = Card::all().filter(is_dealt).collect();
    places.sort_by_key(|&place| match sample.find(place) {
        (pile @ PileId::Column(_), depth) => (depth, pile),
        (pile, depth) => (usize::MAX - depth, pile),
    });
    let dealt = deck.iter().filter(|written| is_dealt(&written.card));
    let mut placed: Vec<(Card, &Written)> = places.into_iter().zip(dealt).collect();
    placed.sort_by_key(|&(place, _)| sample.find(place));
    let put = |(place, &written): (Card, &Written)| {
        let face_down = written.face_down || !sample.is_face_up(place);
        (sample.find(place).0, Written { face_down, ..written })
    };
    Ok(placed.into_iter().map(put).collect())
}
