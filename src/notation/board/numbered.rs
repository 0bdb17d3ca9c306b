//! Columns that start with their number, as in `1: KH QC` and `cascade 1: KH QC`.

use super::{
    error::{BoardError, Fault},
    strip::{Column, Strip},
};

/// What other programs and people call a column.
const COLUMN_WORDS: [&str; 8] = ["c", "col", "column", "cascade", "pile", "stack", "t", "tableau"];

pub(super) fn is_column_word(word: &str) -> bool {
    COLUMN_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The start of a numbered line.
#[derive(Clone, Copy)]
pub(super) struct ColumnLabel {
    number: u8,
    /// A number with no word such as `column` could also be that of a row.
    pub is_bare: bool,
}

impl ColumnLabel {
    /// Splits a line into its label and the rest.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let text = text.trim_start_matches(['"', '|', '[', '(', ' ']);
        let (word, rest) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let number = rest[..rest.len() - after.len()].parse().ok()?;
        let is_bare = word.is_empty();
        if !is_bare && !is_column_word(word.trim_end_matches([' ', '_', '-'])) {
            return None;
        }
        // A word before the number makes punctuation needless.
        let ends_word = after.chars().next().is_none_or(|next| " ,;|\"".contains(next));
        let rest = (after.trim_start().strip_prefix([':', '.', ')', ']']))
            .or((!is_bare && ends_word).then_some(after))?;
        Some((Self { number, is_bare }, rest.strip_prefix(':').unwrap_or(rest)))
    }
}

/// A line that starts with a [`ColumnLabel`].
pub(super) struct Numbered {
    pub label: ColumnLabel,
    pub strip: Strip,
    /// Whether it has so few cards that it could be a title or a remark on a column.
    pub may_be_remark: bool,
}

/// Puts the lines in the order of their numbers, which start at 1 or at 0.
pub(super) fn columns(lines: &[Numbered]) -> Result<Vec<Column>, BoardError> {
    let mut sorted: Vec<&Numbered> = lines.iter().collect();
    sorted.sort_by_key(|line| line.label.number);
    let first = sorted.first().map_or(1, |line| usize::from(line.label.number).min(1));
    let column = |(wanted, line): (usize, &Numbered)| match usize::from(line.label.number) {
        number if number < wanted => Err(Fault::SecondColumn(number).at(line.strip.line)),
        number if number > wanted => Err(Fault::NoColumn(wanted).into()),
        _ if line.strip.has_card_after_gap_mark() => Err(Fault::NumberedRows.at(line.strip.line)),
        _ => Ok(line.strip.cards()),
    };
    (first..).zip(sorted).map(column).collect()
}
