//! Sorting the lines of a board into titles, labelled lines and lines of cards.

use super::{
    error::{BoardError, Fault},
    heading::Heading,
};
use crate::{
    notation::{
        cards::read_card,
        text::{Line, lines, quoted, words},
    },
    rules::Card,
};

/// A card as the text gives it.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub card: Card,
    pub face_down: bool,
    pub line: usize,
}

impl Written {
    /// A face-down card is in angle brackets.
    pub fn read(word: &str, line: usize) -> Result<Self, BoardError> {
        let hidden = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let card = read_card(hidden.unwrap_or(word));
        let card = card.ok_or_else(|| Fault::NotACard(quoted(word)).at(line))?;
        Ok(Self { card, face_down: hidden.is_some(), line })
    }
}

/// A labelled line.
pub(super) struct Labelled {
    pub heading: Heading,
    pub line: usize,
    /// What follows the colon.
    pub rest: String,
}

/// A line of the tableau: a column, or a row of a fresh deal.
pub(super) struct Strip {
    pub blanks_before: usize,
    pub cards: Vec<Written>,
}

/// A board's lines, before the game gives them a meaning.
#[derive(Default)]
pub(super) struct Sheet {
    pub labelled: Vec<Labelled>,
    pub strips: Vec<Strip>,
    /// The blank lines since the last line of the board.
    pub trailing_blanks: usize,
    pub has_colons: bool,
    pub has_title: bool,
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self, BoardError> {
        let mut sheet = Self::default();
        lines(text).try_for_each(|line| sheet.add(&line))?;
        Ok(sheet)
    }

    fn add(&mut self, line: &Line) -> Result<(), BoardError> {
        let is_first = self.labelled.is_empty() && self.strips.is_empty();
        let (label, rest) = line.text.split_once(':').unwrap_or((&line.text, ""));
        let is_blank = words(&line.text).next().is_none();
        let heading = Heading::read(label).filter(|_| line.text.contains(':'));
        // `FreeCell: game 617` is a title, though `Freecell:` is also a label.
        let is_title = || is_first && label.eq_ignore_ascii_case("freecell") && is_prose(rest);
        if is_blank && !line.has_comment {
            self.trailing_blanks += 1;
        } else if let Some(heading) = heading.filter(|_| !is_title()) {
            self.add_labelled(Labelled { heading, line: line.number, rest: rest.to_owned() })?;
        } else if !is_blank && words(label).next().is_none() {
            self.has_colons = true;
            self.add_strip(rest, line.number)?;
        } else if is_blank || is_prose(&line.text) || (is_first && !has_cards(&line.text)) {
            if is_first {
                self.has_title = true;
                self.trailing_blanks = 0;
            }
        } else {
            self.add_strip(&line.text, line.number)?;
        }
        Ok(())
    }

    fn add_labelled(&mut self, labelled: Labelled) -> Result<(), BoardError> {
        if self.labelled.iter().any(|earlier| earlier.heading == labelled.heading) {
            return Err(Fault::SecondHeading(labelled.heading).at(labelled.line));
        }
        if self.strips.is_empty() {
            self.trailing_blanks = 0;
        }
        self.labelled.push(labelled);
        Ok(())
    }

    fn add_strip(&mut self, text: &str, line: usize) -> Result<(), BoardError> {
        let cards = words(text).map(|word| Written::read(word, line)).collect::<Result<_, _>>()?;
        self.strips.push(Strip { blanks_before: std::mem::take(&mut self.trailing_blanks), cards });
        Ok(())
    }
}

/// Whether a line is a title or a remark, rather than a column with a slip in it.
///
/// A column that is mistaken for prose still fails, because its cards are then missing.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let cards = words(line).filter(|word| is_card(word)).count();
    words(line).any(is_word) && 2 * cards < words(line).count()
}

fn has_cards(line: &str) -> bool {
    words(line).any(is_card)
}

fn is_card(word: &str) -> bool {
    read_card(word.trim_matches(['<', '>'])).is_some()
}
