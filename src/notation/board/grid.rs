//! Lining up the cards of a board in rows with the columns that they lie under.

use std::ops::Range;

use super::{
    error::{BoardError, Fault},
    guide::{Guide, WIDTHS},
    strip::{Column, Strip},
};
use crate::notation::text::Place;

/// The least distance from one column to the next: a card and a space.
const LEAST_PITCH: usize = 3;

/// A stretch of a line.
type Span = Range<usize>;

/// A way to tell how far along its line a word is.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// As a terminal shows it.
    Characters,
    /// As a spreadsheet shows it, by the commas, semicolons, bars or tabs before it.
    Fields,
}

impl Measure {
    fn span(self, place: &Place) -> Span {
        match self {
            Self::Characters => place.characters.clone(),
            Self::Fields => 4 * place.field..4 * place.field + 2,
        }
    }

    fn spans(self, strip: &Strip) -> Vec<Span> {
        strip.entries.iter().map(|entry| self.span(&entry.place)).collect()
    }

    /// Whether the second line lies exactly under the first, as it does in a table.
    pub fn finds_tidy_start(self, strips: &[Strip]) -> bool {
        let [first, second, ..] = strips else { return false };
        let is_narrow = |strip: &Strip| strip.entries.len() <= *WIDTHS.end();
        let lined_up = || Row::spread(self.spans(first)).line_up(&self.spans(second));
        is_narrow(first) && lined_up().is_some_and(|row| row.is_exact)
    }

    /// Whether a short row has room for a card where the first row has only a space.
    pub fn finds_wide_blank(self, strips: &[Strip]) -> bool {
        let Some((first, others)) = strips.split_first() else { return false };
        let top = self.spans(first);
        let blanks = |spans: &[Span]| -> Vec<usize> {
            spans.windows(2).map(|pair| pair[1].start.saturating_sub(pair[0].end)).collect()
        };
        let usual = blanks(&top).into_iter().min().unwrap_or(0);
        let short_rows = others.iter().filter(|row| row.entries.len() < top.len());
        short_rows.flat_map(|row| blanks(&self.spans(row))).any(|it| it >= usual + LEAST_PITCH)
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

    /// Gives columns to a first row that has no guide. A blank as wide as a card is an empty column.
    fn spread(spans: Vec<Span>) -> Self {
        let pitch = pitch(&spans);
        let mut columns = vec![0];
        for pair in spans.windows(2) {
            let distance = (pair[1].start + pair[1].end - pair[0].start - pair[0].end) / 2;
            let has_room = pair[1].start > pair[0].end + LEAST_PITCH;
            let step = if has_room { ((distance + pitch / 2) / pitch).max(1) } else { 1 };
            columns.push(columns[columns.len() - 1] + step);
        }
        Self { spans, columns, is_exact: true }
    }

    /// Gives each word of another row the column of the one word of this row that it lies under.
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

/// The distance between neighbouring columns, whichever side a wide card such as `10H` juts out on.
fn pitch(spans: &[Span]) -> usize {
    let distance = |pair: &[Span]| (pair[1].start - pair[0].start).max(pair[1].end - pair[0].end);
    spans.windows(2).map(distance).min().unwrap_or(0).max(LEAST_PITCH)
}

/// What lies to the left of the cards that are not packed against the first column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gaps {
    None,
    /// Only space at the start of a line, after which the cards do not quite line up.
    Indents,
    /// Places with no card.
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
    pub fn unguided_width(strips: &[Strip], measure: Measure) -> usize {
        let first = strips.first().map(|first| Row::spread(measure.spans(first)));
        first.map_or(0, |row| row.columns[row.columns.len() - 1] + 1)
    }

    /// Lines up the rows. Any `guides` have the same number of marks, which is that of the columns.
    pub fn read(strips: &[Strip], guides: &[&Guide], measure: Measure) -> Result<Self, BoardError> {
        let top = strips.first().map(|first| measure.spans(first)).unwrap_or_default();
        let indent = top.first().map_or(0, |span| span.start / pitch(&top));
        let (width, mut models) = match guides.first() {
            Some(guide) => (guide.marks.len(), usable_guides(guides, measure)),
            None => (Self::unguided_width(strips, measure), vec![Row::spread(top)]),
        };
        let width = width.min(*WIDTHS.end());
        let mut grid = Self { columns: vec![Column::new(); width], gaps: Gaps::None, indent };
        // A writer lines up a short row with the nearest complete one, if there is one.
        let mut complete: Option<Row> = None;
        for (depth, strip) in strips.iter().enumerate() {
            let spans = measure.spans(strip);
            let found = spans.len();
            let row = match found {
                _ if found > width => return Err(Fault::LongRow { found, width }.at(strip.line)),
                _ if found == width => Some(Row::full(spans)),
                _ => complete
                    .iter()
                    .chain(models.iter().rev())
                    .find_map(|model| model.line_up(&spans)),
            };
            // A row that marks its gaps need not be lined up.
            let row = row.or_else(|| strip.has_gap_mark().then(|| Row::full(measure.spans(strip))));
            let row = row.filter(|row| row.columns.iter().all(|&column| column < width));
            let row = row.ok_or_else(|| Fault::CrookedRow.at(strip.line))?;
            grid.add(strip, &row, depth)?;
            if found == width {
                complete = Some(row);
            } else if depth == 0 {
                models.push(row);
            }
        }
        Ok(grid)
    }

    fn add(&mut self, strip: &Strip, row: &Row, depth: usize) -> Result<(), BoardError> {
        let placed = strip.entries.iter().zip(&row.columns);
        let cards = placed.filter_map(|(entry, &column)| Some((entry.card?, column)));
        for (cards_to_the_left, (written, column)) in cards.enumerate() {
            if self.columns[column].len() < depth {
                return Err(Fault::UnderGap(written.card).at(strip.line));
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

/// Marks that are closer together than cards only count the columns, and do not locate them.
fn usable_guides(guides: &[&Guide], measure: Measure) -> Vec<Row> {
    let row = |guide: &&Guide| Row::full(guide.marks.iter().map(|it| measure.span(it)).collect());
    let is_spread =
        |row: &Row| row.spans.is_sorted_by(|left, right| left.start + LEAST_PITCH <= right.start);
    guides.iter().map(row).filter(is_spread).collect()
}
