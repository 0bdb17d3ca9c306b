//! A line of cards, which is either a column or a row.

use super::error::{BoardError, Problem};
use crate::{
    notation::{
        cards::read_card,
        text::{Place, placed_words, quoted},
    },
    rules::Card,
};

/// How a card that the writer has not seen is written.
const UNKNOWN: &str = "??";

/// The cards of a column, bottom card first.
pub(super) type Column = Vec<WrittenCard>;

/// A card as the text gives it.
#[derive(Clone, Copy)]
pub(super) struct WrittenCard {
    pub card: Card,
    pub face_down: bool,
    /// The text gives `??`, and `card` only stands in for the card.
    pub is_unknown: bool,
    pub line: usize,
}

impl WrittenCard {
    /// Reads a card. A face-down card is written in angle brackets.
    pub fn read(word: &str, line: usize) -> Result<Self, BoardError> {
        let hidden = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        if hidden.unwrap_or(word) == UNKNOWN {
            return Ok(Self {
                card: Card::with_index(0),
                face_down: false,
                is_unknown: true,
                line,
            });
        }
        let card = read_card(hidden.unwrap_or(word));
        let card = card.ok_or_else(|| Problem::NotACard(quoted(word)).at(line))?;
        Ok(Self { card, face_down: hidden.is_some(), is_unknown: false, line })
    }
}

/// A line of the tableau.
#[derive(Clone)]
pub(super) struct CardLine {
    pub line: usize,
    pub blanks_before: usize,
    pub entries: Vec<Entry>,
}

/// A word of a [`CardLine`].
#[derive(Clone)]
pub(super) struct Entry {
    /// The card, or `None` for a gap mark such as `--`.
    pub card: Option<WrittenCard>,
    pub place: Place,
}

impl CardLine {
    pub fn read(text: &str, line: usize, blanks_before: usize) -> Result<Self, BoardError> {
        if let Some((label, _)) = text.split_once(':').filter(|(label, _)| is_label(label)) {
            return Err(Problem::NotALabel(quoted(&format!("{}:", label.trim()))).at(line));
        }
        let entry = |(word, place)| {
            let card = (!is_gap(word)).then(|| WrittenCard::read(word, line)).transpose()?;
            Ok(Entry { card, place })
        };
        let entries = placed_words(text).map(entry).collect::<Result<_, BoardError>>()?;
        Ok(Self { line, blanks_before, entries })
    }

    pub fn cards(&self) -> Column {
        self.entries.iter().filter_map(|entry| entry.card).collect()
    }

    pub fn card_count(&self) -> usize {
        self.entries.iter().filter(|entry| entry.card.is_some()).count()
    }

    pub fn has_gap_mark(&self) -> bool {
        self.entries.iter().any(|entry| entry.card.is_none())
    }

    pub fn has_card_after_gap_mark(&self) -> bool {
        self.entries.windows(2).any(|pair| pair[0].card.is_none() && pair[1].card.is_some())
    }
}

fn is_label(before_colon: &str) -> bool {
    !placed_words(before_colon).any(|(word, _)| is_card(word))
}

/// Whether a word stands for a place with no card.
pub(super) fn is_gap(word: &str) -> bool {
    word.chars().all(|mark| "-_.*".contains(mark))
}

pub(super) fn is_card(word: &str) -> bool {
    let word = word.trim_matches(['<', '>']);
    word == UNKNOWN || read_card(word).is_some()
}
