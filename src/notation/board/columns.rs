//! Finding the columns among a board's lines, blank ones included.

use super::{
    error::{BoardError, Fault},
    expected::Expected,
    numbered, rows,
    sheet::Sheet,
    strip::{Column, Strip},
};
use crate::rules::Rules;

/// The columns, left to right.
pub(super) fn columns(sheet: &Sheet, expected: Expected) -> Result<Vec<Column>, BoardError> {
    if sheet.strips.is_empty() && !sheet.numbered.is_empty() {
        return from_numbered(sheet, expected);
    }
    if let Some(numbered) = sheet.numbered.iter().find(|line| !line.may_be_remark) {
        return Err(Fault::SomeNumbered.at(numbered.strip.line));
    }
    Ok(rows::columns(sheet, expected)?.unwrap_or_else(|| from_lines(sheet, expected)))
}

/// The cards of a board that is one long line, and so a deck rather than a column.
pub(super) fn as_deck(sheet: &Sheet, expected: Expected) -> Option<Column> {
    let [only] = sheet.strips.as_slice() else { return None };
    let is_long = only.card_count() > 52 / 2;
    // Blank lines can stand for all the other columns.
    (is_long && from_lines(sheet, expected).len() != expected.columns()).then(|| only.cards())
}

fn from_numbered(sheet: &Sheet, expected: Expected) -> Result<Vec<Column>, BoardError> {
    let lines = &sheet.numbered;
    let strips: Vec<Strip> = lines.iter().map(|line| line.strip.clone()).collect();
    if lines.iter().all(|line| line.label.is_bare) && rows::could_be_rows(&strips, sheet, expected)
    {
        return Err(Fault::NumberedRows.at(strips[0].line));
    }
    numbered::columns(lines)
}

/// Reads a column from each line. A blank line is an empty column unless it can only be spacing.
fn from_lines(sheet: &Sheet, expected: Expected) -> Vec<Column> {
    let Some((first, others)) = sheet.strips.split_first() else {
        return Vec::new();
    };
    let (usual, is_fixed) = (expected.columns(), expected.is_fixed);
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
    columns.push(first.cards());
    for strip in others {
        if gaps_are_columns {
            columns.extend(vec![Column::new(); strip.blanks_before]);
        }
        columns.push(strip.cards());
    }
    columns.extend(fill(sheet.trailing_blanks, sheet.has_colons));
    columns
}
