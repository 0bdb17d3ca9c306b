//! Recognises boards that have the shape of a fresh deal, before any move is made.

use super::{
    card_line::{CardLine, Column, WrittenCard},
    error::{BoardError, Problem},
};
use crate::rules::{Board, Card, DealNumber, PileId, Rank, Rules, SetupError};

/// A deal that shows where the cards of this game go. All of its deals have the same shape.
fn sample(rules: Rules) -> Board {
    Board::deal(rules, DealNumber::FIRST)
}

fn heights(rules: Rules) -> Vec<usize> {
    let sample = sample(rules);
    (0..rules.columns()).map(|index| sample.pile(PileId::Column(index)).len()).collect()
}

/// Whether the lines are as long as the columns of a fresh deal.
pub(super) fn is_in_columns(card_lines: &[CardLine], rules: Rules) -> bool {
    card_lines.iter().map(CardLine::card_count).eq(heights(rules))
}

/// Reads a fresh deal that is written as it lies on the table, however its rows are spaced.
pub(super) fn from_rows(card_lines: &[CardLine], rules: Rules) -> Option<Vec<Column>> {
    let heights = heights(rules);
    if card_lines.len() == heights.len() || heights.iter().max() != Some(&card_lines.len()) {
        return None;
    }
    let mut columns = vec![Column::new(); heights.len()];
    for (row, card_line) in card_lines.iter().enumerate() {
        let reached = (0..heights.len()).filter(|&column| row < heights[column]);
        if reached.clone().count() != card_line.card_count() {
            return None;
        }
        reached.zip(card_line.cards()).for_each(|(column, card)| columns[column].push(card));
    }
    Some(columns)
}

/// Deals a deck in its written order, in the same pattern as a numbered deal.
///
/// The deck must not have a card twice. The caller places any aces that start at home.
pub(super) fn deal(
    deck: &[WrittenCard],
    rules: Rules,
) -> Result<Vec<(PileId, WrittenCard)>, BoardError> {
    let is_dealt =
        |card: &Card| !(rules.description().has_king_foundations() && card.rank() == Rank::ACE);
    let is_missing = |card: &Card| deck.iter().all(|written| written.card != *card);
    let missing: Vec<Card> = Card::all().filter(is_dealt).filter(is_missing).collect();
    if !missing.is_empty() {
        return Err(Problem::Setup(SetupError::Missing(missing)).into());
    }
    let sample = sample(rules);
    // Each card of the sample marks one position on the table. Sort those positions into the order
    // of dealing, in which the stock's top card comes before the rest of the stock.
    let mut places: Vec<Card> = Card::all().filter(is_dealt).collect();
    places.sort_by_key(|&place| match sample.find(place) {
        (pile @ PileId::Column(_), depth) => (depth, pile),
        (pile, depth) => (usize::MAX - depth, pile),
    });
    let dealt = deck.iter().filter(|written| is_dealt(&written.card));
    let mut placed: Vec<(Card, &WrittenCard)> = places.into_iter().zip(dealt).collect();
    placed.sort_by_key(|&(place, _)| sample.find(place));
    let put = |(place, &written): (Card, &WrittenCard)| {
        let face_down = written.face_down || !sample.is_face_up(place);
        (sample.find(place).0, WrittenCard { face_down, ..written })
    };
    Ok(placed.into_iter().map(put).collect())
}
