//! Finding the columns among a board's lines, blank ones included.

use super::{
    card_line::{CardLine, Column},
    classify::BoardText,
    error::{BoardError, Problem},
    expected::Expected,
    numbered, rows,
};
use crate::rules::limits;

/// The columns, left to right.
pub(super) fn columns(
    board_text: &BoardText,
    expected: Expected,
) -> Result<Vec<Column>, BoardError> {
    if board_text.card_lines.is_empty() && !board_text.numbered.is_empty() {
        return from_numbered(board_text, expected);
    }
    if let Some(numbered) = board_text.numbered.iter().find(|line| !line.may_be_remark) {
        return Err(Problem::SomeNumbered.at(numbered.card_line.line));
    }
    Ok(rows::columns(board_text, expected)?.unwrap_or_else(|| from_lines(board_text, expected)))
}

/// The cards of a board that is written as one long line. Such a line is a deck, not a column.
pub(super) fn as_deck(board_text: &BoardText, expected: Expected) -> Option<Column> {
    let [only] = board_text.card_lines.as_slice() else { return None };
    let is_long = only.card_count() > 52 / 2;
    // The line is a column after all if blank lines stand for all the other columns.
    (is_long && from_lines(board_text, expected).len() != expected.columns()).then(|| only.cards())
}

fn from_numbered(board_text: &BoardText, expected: Expected) -> Result<Vec<Column>, BoardError> {
    let lines = &board_text.numbered;
    let card_lines: Vec<CardLine> = lines.iter().map(|line| line.card_line.clone()).collect();
    if lines.iter().all(|line| line.label.is_bare)
        && rows::could_be_rows(&card_lines, board_text, expected)
    {
        return Err(Problem::NumberedRows.at(card_lines[0].line));
    }
    numbered::columns(lines)
}

/// Reads a column from each line. A blank line is an empty column unless it can only be spacing.
fn from_lines(board_text: &BoardText, expected: Expected) -> Vec<Column> {
    let Some((first, others)) = board_text.card_lines.split_first() else {
        return Vec::new();
    };
    let (usual, is_fixed) = (expected.columns(), expected.is_fixed);
    let most = if is_fixed { usual } else { usize::from(*limits::ADJUSTABLE_COLUMNS.end()) };
    let spaced = board_text.card_lines.len()
        + others.iter().map(|card_line| card_line.blanks_before).sum::<usize>();
    let gaps_are_columns = if board_text.has_colons { spaced == usual } else { spaced <= most };
    let mut room =
        usual.saturating_sub(if gaps_are_columns { spaced } else { board_text.card_lines.len() });
    // Some blank lines are only spacing: those after a title, and those in a board with colons,
    // where an empty column has its own colon.
    let is_set_off = board_text.has_title && board_text.labelled.is_empty();
    let mut fill = |blanks: usize, is_spacing: bool| {
        let count = if is_spacing && !is_fixed { 0 } else { blanks.min(room) };
        room -= count;
        vec![Column::new(); count]
    };
    let mut columns = fill(first.blanks_before, board_text.has_colons || is_set_off);
    columns.push(first.cards());
    for card_line in others {
        if gaps_are_columns {
            columns.extend(vec![Column::new(); card_line.blanks_before]);
        }
        columns.push(card_line.cards());
    }
    columns.extend(fill(board_text.trailing_blanks, board_text.has_colons));
    columns
}
