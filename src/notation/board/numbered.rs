//! Columns that start with their number, as in `1: KH QC` and `cascade 1: KH QC`.

use super::{
    card_line::{CardLine, Column},
    error::{BoardError, Problem},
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
    /// Whether the number has no word such as `column` before it. It could then be the number of a
    /// row.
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
        // After a word such as `column`, the number does not need punctuation.
        let ends_word = after.chars().next().is_none_or(|next| " ,;|\"".contains(next));
        let rest = (after.trim_start().strip_prefix([':', '.', ')', ']']))
            .or((!is_bare && ends_word).then_some(after))?;
        Some((Self { number, is_bare }, rest.strip_prefix(':').unwrap_or(rest)))
    }
}

/// A line that starts with a [`ColumnLabel`].
pub(super) struct Numbered {
    pub label: ColumnLabel,
    pub card_line: CardLine,
    /// Whether it has so few cards that it could be a title or a remark on a column.
    pub may_be_remark: bool,
}

/// Puts the lines in the order of their numbers, which start at 1 or at 0.
pub(super) fn columns(lines: &[Numbered]) -> Result<Vec<Column>, BoardError> {
    let mut sorted: Vec<&Numbered> = lines.iter().collect();
    sorted.sort_by_key(|line| line.label.number);
    let first = sorted.first().map_or(1, |line| usize::from(line.label.number).min(1));
    let column = |(wanted, line): (usize, &Numbered)| match usize::from(line.label.number) {
        number if number < wanted => Err(Problem::SecondColumn(number).at(line.card_line.line)),
        number if number > wanted => Err(Problem::NoColumn(wanted).into()),
        _ if line.card_line.has_card_after_gap_mark() => {
            Err(Problem::NumberedRows.at(line.card_line.line))
        }
        _ => Ok(line.card_line.cards()),
    };
    (first..).zip(sorted).map(column).collect()
}
