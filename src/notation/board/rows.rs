//! Deciding whether a board's lines are rows, as the cards lie on the table.

use super::{
    card_line::{CardLine, Column},
    classify::BoardText,
    error::{BoardError, Problem},
    expected::Expected,
    fresh_deal,
    grid::{Gaps, Grid, Measure},
    guide::Guide,
    top_row::TopRow,
};

/// The columns of a board that is written in rows, or `None` if its lines are columns.
///
/// A ruler, the columns' names, aligned gaps and the shape of a fresh deal each mean rows.
pub(super) fn columns(
    board_text: &BoardText,
    expected: Expected,
) -> Result<Option<Vec<Column>>, BoardError> {
    let card_lines = board_text.card_lines.as_slice();
    let fresh_rows = fresh_deal::from_rows(card_lines, expected.rules);
    if board_text.has_colons {
        // What we write is always in columns, even if it happens to have the shape of rows.
        return Ok(fresh_rows.filter(|_| board_text.labelled.is_empty()));
    }
    // Numbers above a fresh deal in columns only count the cards of each line. Read as rows, the
    // text would be a position that no game can reach.
    if board_text.ruler.is_none() && fresh_deal::is_in_columns(card_lines, expected.rules) {
        return Ok(None);
    }
    let guides = widest_guides(board_text);
    if guides.is_empty() && card_lines.is_empty() {
        return Ok(None);
    }
    match line_up(card_lines, &guides) {
        Ok(grid) if !guides.is_empty() => Ok(Some(grid.columns)),
        Ok(grid) if grid.gaps == Gaps::Aligned => {
            with_outer_columns(grid, board_text, expected).map(Some)
        }
        _ if fresh_rows.is_some() => Ok(fresh_rows),
        Err(error) if !guides.is_empty() || are_meant_as_rows(card_lines, expected) => Err(error),
        Ok(grid) if grid.gaps == Gaps::Indents && have_shape_of_rows(card_lines, expected) => {
            Err(Problem::RowsOrColumns.into())
        }
        Ok(grid) if hints_at_rows(board_text) => choose_by_size(grid, card_lines.len(), expected),
        _ => Ok(None),
    }
}

/// Whether lines that start with bare numbers could be numbered rows.
pub(super) fn could_be_rows(
    card_lines: &[CardLine],
    board_text: &BoardText,
    expected: Expected,
) -> bool {
    !widest_guides(board_text).is_empty()
        || fresh_deal::from_rows(card_lines, expected.rules).is_some()
        || line_up(card_lines, &[]).is_ok_and(|grid| grid.gaps == Gaps::Aligned)
}

fn widest_guides(board_text: &BoardText) -> Vec<&Guide> {
    let guides = [&board_text.column_names, &board_text.ruler].into_iter().flatten();
    let width = guides.clone().map(|guide| guide.marks.len()).max();
    guides.filter(|guide| Some(guide.marks.len()) == width).collect()
}

/// Chooses to measure by fields if each word has a field of its own, and otherwise by characters.
fn measure_of(card_lines: &[CardLine]) -> Measure {
    let has_fields = |card_line: &CardLine| {
        card_line.entries.is_sorted_by(|left, right| left.place.field < right.place.field)
    };
    let has_neighbours = card_lines.iter().any(|card_line| card_line.entries.len() > 1);
    if has_neighbours && card_lines.iter().all(has_fields) {
        Measure::Fields
    } else {
        Measure::Characters
    }
}

fn line_up(card_lines: &[CardLine], guides: &[&Guide]) -> Result<Grid, BoardError> {
    let grid = Grid::read(card_lines, guides, measure_of(card_lines))?;
    if grid.gaps == Gaps::Aligned {
        return Ok(grid);
    }
    // Cards may have commas between them, and still leave their gaps as spaces.
    let spaced = Grid::read(card_lines, guides, Measure::Characters);
    Ok(spaced.ok().filter(|spaced| spaced.gaps == Gaps::Aligned).unwrap_or(grid))
}

/// Whether lines that do not line up are rows with a mistake, and not unevenly spaced columns.
fn are_meant_as_rows(card_lines: &[CardLine], expected: Expected) -> bool {
    card_lines.iter().any(CardLine::has_card_after_gap_mark)
        || (have_shape_of_rows(card_lines, expected)
            && measure_of(card_lines).has_wide_blank(card_lines))
}

/// Whether the lines start as a table that is as wide as the game, and never grow longer.
fn have_shape_of_rows(card_lines: &[CardLine], expected: Expected) -> bool {
    let measure = measure_of(card_lines);
    Grid::unguided_width(card_lines, measure) == expected.columns()
        && measure.first_lines_align(card_lines)
        && card_lines.is_sorted_by(|upper, lower| upper.card_count() >= lower.card_count())
}

/// Whether the text has a feature that is common with rows, though it proves nothing.
fn hints_at_rows(board_text: &BoardText) -> bool {
    board_text.has_divider
        || board_text.top_row.as_ref().is_some_and(TopRow::has_cards)
        || board_text.card_lines.iter().any(CardLine::has_gap_mark)
}

/// Chooses rows or columns, if exactly one of the two gives the game's number of columns.
fn choose_by_size(
    grid: Grid,
    lines: usize,
    expected: Expected,
) -> Result<Option<Vec<Column>>, BoardError> {
    match (grid.columns.len() == expected.columns(), lines == expected.columns()) {
        (true, false) => Ok(Some(grid.columns)),
        (false, true) => Ok(None),
        _ => Err(Problem::RowsOrColumns.into()),
    }
}

/// Adds the empty columns at the two sides, which gaps alone do not show.
fn with_outer_columns(
    grid: Grid,
    board_text: &BoardText,
    expected: Expected,
) -> Result<Vec<Column>, BoardError> {
    let Grid { mut columns, indent, .. } = grid;
    let unseen = expected.columns().saturating_sub(columns.len());
    if unseen == 0 {
        return Ok(columns);
    }
    let is_certain = if expected.is_fixed {
        indent <= unseen
    } else {
        board_text.is_flush_left && indent == unseen
    };
    if !is_certain {
        return Err(Problem::UnseenColumns { seen: columns.len() }.into());
    }
    columns.resize(expected.columns(), Column::new());
    columns.rotate_right(indent);
    Ok(columns)
}
