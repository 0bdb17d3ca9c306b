//! Lines that show where the columns are: a ruler, or the columns' names.

use std::ops::RangeInclusive;

use super::numbered::is_column_word;
use crate::notation::text::{Line, Place, placed_words};

/// The fewest and the most columns of any game.
pub(super) const WIDTHS: RangeInclusive<usize> = 4..=13;

/// A line with one mark for each column.
pub(super) struct Guide {
    pub marks: Vec<Place>,
}

impl Guide {
    /// Reads `--  --  --  --`, as Freecell Solver and Markdown write it.
    pub fn read_ruler(line: &Line) -> Option<Self> {
        let is_dashes = |word: &str| word.len() > 1 && word.chars().all(|it| "-=_:".contains(it));
        let marks = placed_words(&line.spaced).map(|(word, at)| is_dashes(word).then_some(at));
        Self::new(marks.collect::<Option<_>>()?)
    }

    /// Reads `1 2 3 4`, `0 1 2 3`, `[1] [2]`, `C1 C2`, `Column 1, Column 2` or `A B C D E`.
    pub fn read_names(line: &Line) -> Option<Self> {
        let (mut names, mut marks) = (Vec::new(), Vec::new());
        let mut words = placed_words(&line.spaced);
        while let Some((mut word, mut place)) = words.next() {
            if word.len() > 1 && is_column_word(word) {
                let (number, number_place) = words.next()?;
                (word, place.characters.end) = (number, number_place.characters.end);
            }
            names.push(word.trim_matches(['(', ')', '[', ']', '.', ':']));
            marks.push(place);
        }
        (are_numbers(&names) || are_letters(&names)).then(|| Self::new(marks))?
    }

    fn new(marks: Vec<Place>) -> Option<Self> {
        WIDTHS.contains(&marks.len()).then_some(Self { marks })
    }

    /// Keeps the guide with more marks. A narrower one belongs to the cells or the foundations.
    pub fn keep_wider(kept: &mut Option<Self>, found: Self) {
        if kept.as_ref().is_none_or(|kept| kept.marks.len() < found.marks.len()) {
            *kept = Some(found);
        }
    }
}

/// Whether the names count up from 1 or from 0. Column 10 may have the name of its key, `0`.
fn are_numbers(names: &[&str]) -> bool {
    let number = |name: &str| {
        let (word, digits) = name.split_at(name.find(|it: char| it.is_ascii_digit())?);
        digits.parse::<usize>().ok().filter(|_| word.is_empty() || is_column_word(word))
    };
    let is_named = |(wanted, &name): (usize, &&str)| {
        number(name) == Some(wanted) || (wanted, name) == (10, "0")
    };
    [0, 1].into_iter().any(|first| (first..).zip(names).all(is_named))
}

/// Whether the names are the letters from `a` on. There must be at least five, because four letters
/// name the cells.
fn are_letters(names: &[&str]) -> bool {
    let is_named = |(name, letter): (&&str, char)| name.to_lowercase().chars().eq([letter]);
    (5..=*WIDTHS.end()).contains(&names.len()) && names.iter().zip('a'..).all(is_named)
}

/// Whether a line is solid, such as `=====`. It does not show where the columns are.
pub(super) fn is_divider(text: &str) -> bool {
    text.len() >= 5 && text.chars().all(|mark| "-=_+".contains(mark))
}
