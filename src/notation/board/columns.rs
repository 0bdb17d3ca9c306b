//! Finding the columns among a board's lines, blank ones included.

use super::sheet::{Sheet, Written};
use crate::rules::{Board, DealNumber, PileId, Rules};

type Column = Vec<Written>;

/// The columns, left to right. `expected` has the number to expect, which `is_fixed` demands.
pub(super) fn columns(sheet: &Sheet, expected: Rules, is_fixed: bool) -> Vec<Column> {
    from_rows(sheet, expected).unwrap_or_else(|| from_lines(sheet, expected, is_fixed))
}

/// Reads a fresh deal that is written as it lies on the table.
fn from_rows(sheet: &Sheet, expected: Rules) -> Option<Vec<Column>> {
    let width = usize::from(expected.columns());
    // What we write is always in columns, even if it happens to have the shape of rows.
    if sheet.strips.len() == width || (sheet.has_colons && !sheet.labelled.is_empty()) {
        return None;
    }
    let fresh = Board::deal(expected, DealNumber::FIRST);
    let heights: Vec<usize> =
        (0..expected.columns()).map(|index| fresh.pile(PileId::Column(index)).len()).collect();
    if heights.iter().max() != Some(&sheet.strips.len()) {
        return None;
    }
    let mut columns = vec![Column::new(); width];
    for (row, strip) in sheet.strips.iter().enumerate() {
        let reached = (0..width).filter(|&column| row < heights[column]);
        if reached.clone().count() != strip.cards.len() {
            return None;
        }
        reached.zip(&strip.cards).for_each(|(column, &card)| columns[column].push(card));
    }
    Some(columns)
}

/// Reads a column from each line. A blank line is an empty column unless it can only be spacing.
fn from_lines(sheet: &Sheet, expected: Rules, is_fixed: bool) -> Vec<Column> {
    let Some((first, others)) = sheet.strips.split_first() else {
        return Vec::new();
    };
    let usual = usize::from(expected.columns());
    let most = if is_fixed { usual } else { usize::from(*Rules::COLUMNS.end()) };
    let spaced = sheet.strips.len() + others.iter().map(|strip| strip.blanks_before).sum::<usize>();
    let gaps_are_columns = if sheet.has_colons { spaced == usual } else { spaced <= most };
    let mut room = usual.saturating_sub(if gaps_are_columns { spaced } else { sheet.strips.len() });
    // With colons an empty column has a line of its own, and a title is often set off by a blank.
    let is_set_off = sheet.has_title && sheet.labelled.is_empty();
    let mut fill = |blanks: usize, is_spacing: bool| {
        let count = if is_spacing && !is_fixed { 0 } else { blanks.min(room) };
        room -= count;
        vec![Column::new(); count]
    };
    let mut columns = fill(first.blanks_before, sheet.has_colons || is_set_off);
    columns.push(first.cards.clone());
    for strip in others {
        if gaps_are_columns {
            columns.extend(vec![Column::new(); strip.blanks_before]);
        }
        columns.push(strip.cards.clone());
    }
    columns.extend(fill(sheet.trailing_blanks, sheet.has_colons));
    columns
}
