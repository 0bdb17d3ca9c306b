//! Lining up the cards of a board in rows with the columns that they lie under.

use std::ops::Range;

use super::{
    card_line::{CardLine, Column},
    error::{BoardError, Problem},
    guide::{Guide, WIDTHS},
};
use crate::notation::text::Place;

/// The smallest distance from one column to the next: two characters for a card, and a space.
const MIN_PITCH: usize = 3;

/// A range of positions on a line.
type Span = Range<usize>;

/// A way to tell how far along its line a word is.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// Count the characters before the word, as a terminal does.
    Characters,
    /// Count the commas, semicolons, bars or tabs before the word, as a spreadsheet does.
    Fields,
}

impl Measure {
    fn span(self, place: &Place) -> Span {
        match self {
            Self::Characters => place.characters.clone(),
            Self::Fields => 4 * place.field..4 * place.field + 2,
        }
    }

    fn spans(self, card_line: &CardLine) -> Vec<Span> {
        card_line.entries.iter().map(|entry| self.span(&entry.place)).collect()
    }

    /// Whether the second line lies exactly under the first, as it does in a table.
    pub fn first_lines_align(self, card_lines: &[CardLine]) -> bool {
        let [first, second, ..] = card_lines else { return false };
        let is_narrow = |card_line: &CardLine| card_line.entries.len() <= *WIDTHS.end();
        let lined_up = || Row::spread(self.spans(first)).line_up(&self.spans(second));
        is_narrow(first) && lined_up().is_some_and(|row| row.is_exact)
    }

    /// Whether a short row has a blank that is at least one card wider than the first row's
    /// spacing.
    pub fn has_wide_blank(self, card_lines: &[CardLine]) -> bool {
        let Some((first, others)) = card_lines.split_first() else { return false };
        let top = self.spans(first);
        let blanks = |spans: &[Span]| -> Vec<usize> {
            spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end)).collect()
        };
        let usual = blanks(&top).into_iter().min().unwrap_or(0);
        let short_rows = others.iter().filter(|row| row.entries.len() < top.len());
        short_rows.flat_map(|row| blanks(&self.spans(row))).any(|it| it >= usual + MIN_PITCH)
    }
}

/// A row whose words have been given their columns.
struct Row {
    spans: Vec<Span>,
    /// The column of each word.
    columns: Vec<usize>,
    /// Whether every word shares an edge or a centre with the one that it lies under.
    is_exact: bool,
}

impl Row {
    fn full(spans: Vec<Span>) -> Self {
        Self { columns: (0..spans.len()).collect(), spans, is_exact: true }
    }

    /// Assigns columns to the first row when there is no guide. A blank as wide as a card counts as
    /// an empty column.
    fn spread(spans: Vec<Span>) -> Self {
        let pitch = pitch(&spans);
        let mut columns = vec![0];
        for pair in spans.windows(2) {
            let distance = (pair[1].start + pair[1].end - pair[0].start - pair[0].end) / 2;
            let has_room = pair[1].start > pair[0].end + MIN_PITCH;
            let step = if has_room { ((distance + pitch / 2) / pitch).max(1) } else { 1 };
            columns.push(columns[columns.len() - 1] + step);
        }
        Self { spans, columns, is_exact: true }
    }

    /// Assigns each word of another row to the column of the word that it lies under in this row.
    /// Returns `None` if that is unclear for any word.
    fn line_up(&self, spans: &[Span]) -> Option<Self> {
        let column = |span: &Span| {
            let within = |slack: usize| -> Vec<usize> {
                let meets =
                    |own: &Span| own.start < span.end + slack && span.start < own.end + slack;
                let pairs = self.spans.iter().zip(&self.columns);
                pairs.filter(|(own, _)| meets(own)).map(|(_, &column)| column).collect()
            };
            // A card that does not overlap a narrow label may still touch it.
            let near = [0, 1].into_iter().map(within).find(|near| !near.is_empty())?;
            (near.len() == 1).then(|| near[0])
        };
        let columns: Vec<usize> = spans.iter().map(column).collect::<Option<_>>()?;
        let marks = |span: &Span| [span.start, span.end, span.start + span.end];
        let shares_a_mark = |span: &Span| {
            self.spans.iter().any(|own| marks(own).iter().zip(marks(span)).any(|(&a, b)| a == b))
        };
        let is_exact = spans.iter().all(shares_a_mark);
        columns.is_sorted_by(|left, right| left < right).then(|| Self {
            spans: spans.to_vec(),
            columns,
            is_exact,
        })
    }
}

/// The distance between neighbouring columns. A wide card such as `10H` may stick out on either
/// side.
fn pitch(spans: &[Span]) -> usize {
    let distance = |pair: &[Span]| (pair[1].start - pair[0].start).max(pair[1].end - pair[0].end);
    spans.windows(2).map(distance).min().unwrap_or(0).max(MIN_PITCH)
}

/// The kind of gaps that rows have to the left of their cards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gaps {
    None,
    /// There is only space at the start of a line, and the cards after it do not line up exactly.
    Indents,
    /// The gaps line up with columns, so they are columns with no card in that row.
    Aligned,
}

/// The columns that a board's rows make.
pub(super) struct Grid {
    pub columns: Vec<Column>,
    pub gaps: Gaps,
    /// How many more columns would fit to the left of the first.
    pub indent: usize,
}

impl Grid {
    /// The number of columns that the first row spans, when there is no guide.
    pub fn unguided_width(card_lines: &[CardLine], measure: Measure) -> usize {
        let first = card_lines.first().map(|first| Row::spread(measure.spans(first)));
        first.map_or(0, |row| row.columns[row.columns.len() - 1] + 1)
    }

    /// Lines up the rows. All `guides` must have one mark for each column.
    pub fn read(
        card_lines: &[CardLine],
        guides: &[&Guide],
        measure: Measure,
    ) -> Result<Self, BoardError> {
        let top = card_lines.first().map(|first| measure.spans(first)).unwrap_or_default();
        let indent = top.first().map_or(0, |span| span.start / pitch(&top));
        let (width, mut models) = match guides.first() {
            Some(guide) => (guide.marks.len(), usable_guides(guides, measure)),
            None => (Self::unguided_width(card_lines, measure), vec![Row::spread(top)]),
        };
        let width = width.min(*WIDTHS.end());
        let mut grid = Self { columns: vec![Column::new(); width], gaps: Gaps::None, indent };
        // People line up a short row with the nearest complete row above it, so try that one first.
        let mut complete: Option<Row> = None;
        for (depth, card_line) in card_lines.iter().enumerate() {
            let spans = measure.spans(card_line);
            let found = spans.len();
            let row = match found {
                _ if found > width => {
                    return Err(Problem::LongRow { found, width }.at(card_line.line));
                }
                _ if found == width => Some(Row::full(spans)),
                _ => complete
                    .iter()
                    .chain(models.iter().rev())
                    .find_map(|model| model.line_up(&spans)),
            };
            // A row that marks its gaps need not be lined up.
            let row = row
                .or_else(|| card_line.has_gap_mark().then(|| Row::full(measure.spans(card_line))));
            let row = row.filter(|row| row.columns.iter().all(|&column| column < width));
            let row = row.ok_or_else(|| Problem::MisalignedRow.at(card_line.line))?;
            grid.add(card_line, &row, depth)?;
            if found == width {
                complete = Some(row);
            } else if depth == 0 {
                models.push(row);
            }
        }
        Ok(grid)
    }

    fn add(&mut self, card_line: &CardLine, row: &Row, depth: usize) -> Result<(), BoardError> {
        let placed = card_line.entries.iter().zip(&row.columns);
        let cards = placed.filter_map(|(entry, &column)| Some((entry.card?, column)));
        for (cards_to_the_left, (written, column)) in cards.enumerate() {
            if self.columns[column].len() < depth {
                return Err(Problem::UnderGap(written.card).at(card_line.line));
            }
            let gaps = match column - cards_to_the_left {
                0 => Gaps::None,
                skipped if skipped == row.columns[0] && !row.is_exact => Gaps::Indents,
                _ => Gaps::Aligned,
            };
            self.gaps = self.gaps.max(gaps);
            self.columns[column].push(written);
        }
        Ok(())
    }
}

/// The guides that show where the columns are. If a guide's marks are closer together than cards
/// can be, it only tells how many columns there are.
fn usable_guides(guides: &[&Guide], measure: Measure) -> Vec<Row> {
    let row = |guide: &&Guide| Row::full(guide.marks.iter().map(|it| measure.span(it)).collect());
    let is_spread =
        |row: &Row| row.spans.is_sorted_by(|left, right| left.start + MIN_PITCH <= right.start);
    guides.iter().map(row).filter(is_spread).collect()
}
