//! What boards and solutions share: encodings, lines, comments and words.

use std::ops::Range;

/// Turns a file's bytes into text: UTF-8, or UTF-16 with or without a byte-order mark.
///
/// Bytes that fit neither become U+FFFD, so a title in an old code page does no harm.
pub fn decode(bytes: &[u8]) -> String {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    // UTF-16 is recognised by its zeros: the high byte of every ASCII character is zero.
    let is_high = |first| zeros(first) > zeros(1 - first) + bytes.len() / 16;
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if is_high(1) => u16::from_le_bytes,
        _ if is_high(0) => u16::from_be_bytes,
        _ => return without_byte_order_mark(&String::from_utf8_lossy(bytes)),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    without_byte_order_mark(&String::from_utf16_lossy(&units))
}

fn without_byte_order_mark(text: &str) -> String {
    text.trim_start_matches('\u{feff}').to_owned()
}

/// A line of a file.
#[derive(Clone)]
pub(crate) struct Line {
    /// The line's number, counting from 1.
    pub number: usize,
    /// The line without its comment, its invisible characters and the space around it.
    pub text: String,
    /// Like `text`, but tabs and outer spaces are kept, because they show how cards line up.
    pub spaced: String,
    pub has_comment: bool,
}

/// Splits text at Unix, Windows and old Macintosh line ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line> {
    let lines = text.split_inclusive('\n').flat_map(|piece| {
        let unended = piece.strip_suffix('\n').map(|line| line.trim_end_matches('\r'));
        unended.or(piece.strip_suffix('\r')).unwrap_or(piece).split('\r')
    });
    (1..).zip(lines).map(|(number, line)| {
        let line = without_colours(line).replace(|it: char| it.is_whitespace() && it != '\t', " ");
        let comment = ["#", "//"].iter().filter_map(|mark| line.find(mark)).min();
        let text = line[..comment.unwrap_or(line.len())].replace(is_invisible, "");
        // Keyboards and word processors supply other dashes.
        let spaced = text.replace(['‐', '‑', '–', '—', '−'], "-");
        let text = spaced.trim().replace('\t', " ");
        Line { number, text, spaced, has_comment: comment.is_some() }
    })
}

/// Drops the codes with which a terminal program colours its cards.
fn without_colours(line: &str) -> String {
    const START: &str = "\u{1b}[";
    let mut pieces = line.split(START);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers =
            piece.trim_start_matches(|code: char| code.is_ascii_digit() || code == ';');
        match after_numbers.strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain.extend([START, piece]),
        }
    }
    plain
}

/// Whether a character is invisible, such as the selector after an emoji suit or the end-of-file
/// mark of DOS.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}'
    )
}

/// The words of a line, however a person or a spreadsheet has separated them.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(separates).filter(|word| !word.is_empty())
}

fn separates(character: char) -> bool {
    character.is_whitespace() || character == '"' || ends_field(character)
}

fn ends_field(character: char) -> bool {
    ",;|\t".contains(character)
}

/// Where a word is on its line.
#[derive(Clone)]
pub(super) struct Place {
    /// The range of character positions that the word covers in a terminal, counting from 0.
    pub characters: Range<usize>,
    /// How many commas, semicolons, bars and tabs come before it.
    pub field: usize,
}

impl Place {
    /// The position of the word's last character.
    pub fn last(&self) -> usize {
        self.characters.end - 1
    }
}

/// The [`words`] of a line, each with its place.
pub(super) fn placed_words(line: &str) -> impl Iterator<Item = (&str, Place)> {
    const TAB_STOP: usize = 8;
    let (mut start, mut field) = (0, 0);
    line.split_inclusive(separates).filter_map(move |piece| {
        let word = piece.trim_end_matches(separates);
        let end = start + word.chars().count();
        let place = Place { characters: start..end, field };
        start = if piece.ends_with('\t') { (end + 1).next_multiple_of(TAB_STOP) } else { end + 1 };
        field += usize::from(piece.ends_with(ends_field));
        (!word.is_empty()).then_some((word, place))
    })
}

/// Quotes a word of the input for an error message. It is shortened, and control characters are
/// escaped.
pub(crate) fn quoted(word: &str) -> String {
    const LONGEST: usize = 20;
    let shown: String = word.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    let cut = if word.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{cut}\"")
}
