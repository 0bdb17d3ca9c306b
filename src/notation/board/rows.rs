//! Deciding whether a board's lines are rows, as the cards lie on the table.

use super::{
    error::{BoardError, Fault},
    expected::Expected,
    fresh,
    grid::{Gaps, Grid, Measure},
    guide::Guide,
    sheet::Sheet,
    strip::{Column, Strip},
    top_row::TopRow,
};

/// The columns of a board that is written in rows, or `None` if its lines are columns.
///
/// A ruler, the columns' names, aligned gaps and the shape of a fresh deal each mean rows.
pub(super) fn columns(
    sheet: &Sheet,
    expected: Expected,
) -> Result<Option<Vec<Column>>, BoardError> {
    let strips = sheet.strips.as_slice();
    let fresh_rows = fresh::from_rows(strips, expected.rules);
    if sheet.has_colons {
        // What we write is always in columns, even if it happens to have the shape of rows.
        return Ok(fresh_rows.filter(|_| sheet.labelled.is_empty()));
    }
    // Numbers over a fresh deal in columns count its cards. As rows, no game would reach it.
    if sheet.ruler.is_none() && fresh::is_in_columns(strips, expected.rules) {
        return Ok(None);
    }
    let guides = widest_guides(sheet);
    if guides.is_empty() && strips.is_empty() {
        return Ok(None);
    }
    match line_up(strips, &guides) {
        Ok(grid) if !guides.is_empty() => Ok(Some(grid.columns)),
        Ok(grid) if grid.gaps == Gaps::Aligned => {
            with_outer_columns(grid, sheet, expected).map(Some)
        }
        _ if fresh_rows.is_some() => Ok(fresh_rows),
        Err(error) if !guides.is_empty() || are_meant_as_rows(strips, expected) => Err(error),
        Ok(grid) if grid.gaps == Gaps::Indents && have_shape_of_rows(strips, expected) => {
            Err(Fault::RowsOrColumns.into())
        }
        Ok(grid) if hints_at_rows(sheet) => choose_by_size(grid, strips.len(), expected),
        _ => Ok(None),
    }
}

/// Whether lines that start with bare numbers could be numbered rows.
pub(super) fn could_be_rows(strips: &[Strip], sheet: &Sheet, expected: Expected) -> bool {
    !widest_guides(sheet).is_empty()
        || fresh::from_rows(strips, expected.rules).is_some()
        || line_up(strips, &[]).is_ok_and(|grid| grid.gaps == Gaps::Aligned)
}

fn widest_guides(sheet: &Sheet) -> Vec<&Guide> {
    let guides = [&sheet.column_names, &sheet.ruler].into_iter().flatten();
    let width = guides.clone().map(|guide| guide.marks.len()).max();
    guides.filter(|guide| Some(guide.marks.len()) == width).collect()
}

/// Fields where each word has its own, and otherwise characters.
fn measure_of(strips: &[Strip]) -> Measure {
    let has_fields = |strip: &Strip| {
        strip.entries.is_sorted_by(|left, right| left.place.field < right.place.field)
    };
    let has_neighbours = strips.iter().any(|strip| strip.entries.len() > 1);
    if has_neighbours && strips.iter().all(has_fields) {
        Measure::Fields
    } else {
        Measure::Characters
    }
}

fn line_up(strips: &[Strip], guides: &[&Guide]) -> Result<Grid, BoardError> {
    let grid = Grid::read(strips, guides, measure_of(strips))?;
    if grid.gaps == Gaps::Aligned {
        return Ok(grid);
    }
    // Cards may have commas between them, and still leave their gaps as spaces.
    let spaced = Grid::read(strips, guides, Measure::Characters);
    Ok(spaced.ok().filter(|spaced| spaced.gaps == Gaps::Aligned).unwrap_or(grid))
}

/// Whether lines that do not line up are rows with a slip, rather than unevenly spaced columns.
fn are_meant_as_rows(strips: &[Strip], expected: Expected) -> bool {
    strips.iter().any(Strip::has_card_after_gap_mark)
        || (have_shape_of_rows(strips, expected) && measure_of(strips).finds_wide_blank(strips))
}

/// Whether the lines start as a table that is as wide as the game, and never grow longer.
fn have_shape_of_rows(strips: &[Strip], expected: Expected) -> bool {
    let measure = measure_of(strips);
    Grid::unguided_width(strips, measure) == expected.columns()
        && measure.finds_tidy_start(strips)
        && strips.is_sorted_by(|upper, lower| upper.card_count() >= lower.card_count())
}

/// Whether the text has a feature that is common with rows, though it proves nothing.
fn hints_at_rows(sheet: &Sheet) -> bool {
    sheet.has_divider
        || sheet.top_row.as_ref().is_some_and(TopRow::has_cards)
        || sheet.strips.iter().any(Strip::has_gap_mark)
}

/// Takes the reading that has the game's number of columns, if just one has.
fn choose_by_size(
    grid: Grid,
    lines: usize,
    expected: Expected,
) -> Result<Option<Vec<Column>>, BoardError> {
    match (grid.columns.len() == expected.columns(), lines == expected.columns()) {
        (true, false) => Ok(Some(grid.columns)),
        (false, true) => Ok(None),
        _ => Err(Fault::RowsOrColumns.into()),
    }
}

/// Adds the empty columns at the two sides, which gaps alone do not show.
fn with_outer_columns(
    grid: Grid,
    sheet: &Sheet,
    expected: Expected,
) -> Result<Vec<Column>, BoardError> {
    let Grid { mut columns, indent, .. } = grid;
    let unseen = expected.columns().saturating_sub(columns.len());
    if unseen == 0 {
        return Ok(columns);
    }
    let is_certain =
        if expected.is_fixed { indent <= unseen } else { sheet.is_flush_left && indent == unseen };
    if !is_certain {
        return Err(Fault::UnseenColumns { seen: columns.len() }.into());
    }
    columns.resize(expected.columns(), Column::new());
    columns.rotate_right(indent);
    Ok(columns)
}
