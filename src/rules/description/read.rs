//! Reads a game's file, however it was saved, and finds the line of each mistake.

use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::Deserialize;

use super::{
    error::{GameFileError, Impossible},
    types::{Description, FORMAT_VERSION},
};
use crate::ron_text::{self, Token};

/// The size limit of a file, in bytes.
pub(crate) const LONGEST_FILE: usize = 32_000;
/// The size limit of a description without its comments and spaces. Saves and links carry it.
const LONGEST_COMPACT_TEXT: usize = 3_000;
const DEEPEST_BRACKETS: usize = 8;

/// Reads and checks a description. It also returns the description's text without comments and
/// spaces, which is the same for any two files that differ only in those.
pub(in crate::rules) fn read(text: &str) -> Result<(Description, String), GameFileError> {
    let about_file = |cause: &str| GameFileError { line: None, cause: cause.to_owned() };
    if text.len() > LONGEST_FILE {
        return Err(about_file("the file is over the limit of 32,000 bytes"));
    }
    let mut text = ron_text::normalise(text, |_| true);
    let compact_length = compact(&text).len();
    if compact_length == 0 {
        return Err(about_file("the file holds no game; a game starts with `Game(`"));
    }
    if compact_length > LONGEST_COMPACT_TEXT {
        return Err(about_file("the game is over the limit of 3,000 bytes, not counting comments"));
    }
    let description = parse(&mut text)?;
    description.check().map_err(|Impossible { path, cause }| GameFileError {
        line: line_of(&text, path),
        cause,
    })?;
    Ok((description, compact(&text)))
}

/// Parses the text. A word whose letter case is wrong is corrected in the text.
fn parse(text: &mut String) -> Result<Description, GameFileError> {
    // The parser counts a bracket's field and its `Some` as levels too.
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST_BRACKETS * 2);
    // Each pass corrects at least one word, and the text has fewer words than bytes.
    for _ in 0..LONGEST_COMPACT_TEXT {
        match options.from_str(text) {
            Ok(description) => return Ok(description),
            Err(error) if correct_case(text, &error) => {}
            Err(error) => return Err(newer_version(text).unwrap_or_else(|| explain(error))),
        }
    }
    Err(GameFileError { line: None, cause: "the file cannot be read".to_owned() })
}

/// Returns whether the error was only about letter case, and has been corrected.
fn correct_case(text: &mut String, error: &SpannedError) -> bool {
    let (found, expected) = match &error.code {
        Error::NoSuchStructField { found, expected, .. }
        | Error::NoSuchEnumVariant { found, expected, .. } => (Some(found), *expected),
        Error::ExpectedDifferentStructName { found, .. } => (Some(found), &["Game"][..]),
        Error::ExpectedBoolean => (None, &["true", "false"][..]),
        _ => return false,
    };
    let lines = error.span.start.line..=error.span.end.line;
    let correction = words(text).find_map(|(start, word)| {
        let right = expected.iter().find(|it| it.eq_ignore_ascii_case(word) && **it != word)?;
        let is_meant =
            found.is_none_or(|found| found == word) && lines.contains(&line_at(text, start));
        is_meant.then_some((start, *right))
    });
    correction.map(|(start, right)| text.replace_range(start..start + right.len(), right)).is_some()
}

/// A newer format may have any fields, so its version is the thing to report.
fn newer_version(text: &str) -> Option<GameFileError> {
    #[derive(Deserialize)]
    #[serde(rename = "Game")]
    struct Versioned {
        version: u32,
    }

    let Versioned { version } = ron::from_str(text).ok()?;
    (version > FORMAT_VERSION).then(|| GameFileError {
        line: line_of(text, &["version"]),
        cause: super::check::unknown_version(version),
    })
}

fn explain(error: SpannedError) -> GameFileError {
    let line = Some(ron_text::position(&error).line);
    let cause = match error.code {
        Error::ExceededRecursionLimit => {
            format!("brackets are nested more than {DEEPEST_BRACKETS} deep")
        }
        Error::ExpectedIdentifier => "expected a field, or a choice such as AnyCard".to_owned(),
        Error::SuggestRawIdentifier(_) => {
            "expected a field's name and a colon, as in Rows(count: 3)".to_owned()
        }
        Error::ExpectedStructLike => {
            "this choice needs its details in brackets, as in Down(SameSuit) or Draw(cards: 1)"
                .to_owned()
        }
        Error::ExpectedAttribute => "a comment starts with //, and not with #".to_owned(),
        other => ron_text::explain(other),
    };
    GameFileError { line, cause }
}

/// Each word outside comments and strings, with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = ron_text::tokens(text);
    all.filter_map(|(start, kind, piece)| (kind == Token::Word).then_some((start, piece)))
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The line of a field. If the file leaves the field out, it is the line of what contains it.
fn line_of(text: &str, path: &[&str]) -> Option<usize> {
    let (mut depth, mut matched, mut found) = (0_usize, 0, None);
    for (start, kind, piece) in ron_text::tokens(text) {
        match (kind, piece) {
            (Token::Other, "(") => {
                depth += 1;
                found.get_or_insert(start);
            }
            (Token::Other, ")") if depth == matched + 1 && matched > 0 => break,
            (Token::Other, ")") => depth = depth.saturating_sub(1),
            (Token::Word, word) if depth == matched + 1 && path.get(matched) == Some(&word) => {
                (matched, found) = (matched + 1, Some(start));
            }
            _ => {}
        }
    }
    found.map(|start| line_at(text, start))
}

/// The text without comments, spaces and the commas that may end a list.
fn compact(text: &str) -> String {
    let mut compact = String::new();
    for (_, kind, piece) in ron_text::tokens(text) {
        if kind == Token::Other && matches!(piece, ")" | "]") && compact.ends_with(',') {
            compact.pop();
        }
        if kind != Token::Comment && !(kind == Token::Other && piece.trim().is_empty()) {
            compact += piece;
        }
    }
    compact
}

/// Whether a text starts as a game's file does, whether or not it is a valid one.
#[cfg(feature = "app")]
pub(crate) fn starts_as_game(text: &str) -> bool {
    words(&ron_text::normalise(text, |_| true))
        .next()
        .is_some_and(|(_, word)| word.eq_ignore_ascii_case("game"))
}
