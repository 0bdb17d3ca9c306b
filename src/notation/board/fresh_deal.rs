//! Recognises boards that have the shape of a fresh deal, before any move is made.

use super::card_line::{CardLine, Column};
use crate::rules::{Board, DealNumber, PileId, Rules};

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
