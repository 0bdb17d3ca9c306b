//! Reads the text of a `theme.ron`, however it was saved, and explains its mistakes.

use std::path::Path;

use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::Deserialize;

use super::{ThemeFile, Version};
use crate::{
    notation::decode,
    theme::{
        ThemeError,
        error::{Position, Problem, Suggestion},
        limits,
    },
};

/// Decodes a file, and undoes changes that editors and Windows make, such as curly quotes and
/// backslashes in paths. Line and column numbers stay the same.
pub(in crate::theme) fn normalise(bytes: &[u8]) -> String {
    let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut normalised = String::with_capacity(text.len());
    let (mut rest, mut field) = (text.trim_end_matches('\u{1a}'), "");
    while let Some(first) = rest.chars().next() {
        let is_prose = matches!(field, "title" | "credits");
        let (kind, length) = token(rest, first, is_prose);
        let (piece, after) = rest.split_at(length);
        match kind {
            Token::Word => field = piece,
            Token::Text | Token::Other => {}
        }
        match kind {
            Token::Text => {
                let inner = &piece[first.len_utf8()..];
                let closed = inner.strip_suffix(closers(first));
                let inner = closed.unwrap_or(inner);
                normalised.push('"');
                // A backslash in a path is a separator, so "ranks\ten.svg" does not contain a tab.
                normalised += &if is_prose { inner.to_owned() } else { inner.replace('\\', "/") };
                normalised.extend(closed.map(|_| '"'));
            }
            _ if first != '\n' && (first.is_whitespace() || is_invisible(first)) => {
                normalised.push(' ')
            }
            _ => normalised += piece,
        }
        rest = after;
    }
    // RON requires a line break after a comment at the end of the file.
    normalised + "\n"
}

#[derive(Clone, Copy)]
enum Token {
    Word,
    /// A string in plain or curly quotes.
    Text,
    Other,
}

/// The kind and the length of the first token of the text.
fn token(text: &str, first: char, has_escapes: bool) -> (Token, usize) {
    let through = |skip: usize, end: &str| {
        text[skip..].find(end).map_or(text.len(), |found| skip + found + end.len())
    };
    let hashes = text.strip_prefix('r').map(|raw| raw.len() - raw.trim_start_matches('#').len());
    match (first, hashes) {
        ('/', _) if text.starts_with("//") => (Token::Other, through(2, "\n")),
        ('/', _) if text.starts_with("/*") => (Token::Other, through(2, "*/")),
        (_, Some(hashes)) if text[1 + hashes..].starts_with('"') => {
            (Token::Other, through(2 + hashes, &format!("\"{}", "#".repeat(hashes))))
        }
        ('"' | '“' | '„', _) => {
            let mut is_escaped = false;
            let end = text.char_indices().skip(1).find(|&(_, letter)| {
                let ends = !is_escaped && closers(first).contains(&letter);
                is_escaped = has_escapes && !is_escaped && letter == '\\';
                ends
            });
            (Token::Text, end.map_or(text.len(), |(at, quote)| at + quote.len_utf8()))
        }
        ('a'..='z' | '_', _) => {
            let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
            (Token::Word, end.unwrap_or(text.len()))
        }
        _ => (Token::Other, first.len_utf8()),
    }
}

fn closers(opener: char) -> &'static [char] {
    if opener == '"' { &['"'] } else { &['"', '”', '“'] }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// Reads text that [`normalise`] has returned.
pub(in crate::theme) fn read(text: &str, file: &Path) -> Result<ThemeFile, ThemeError> {
    #[derive(Deserialize)]
    #[serde(rename = "Theme")]
    struct Versioned {
        #[serde(rename = "version")]
        _version: Option<Version>,
    }

    // The parser counts a field and its implicit `Some` as levels too, so double the limit.
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(limits::BRACKETS.most as usize * 2);
    options.from_str(text).map_err(|error| {
        // A newer format may have unknown fields, so report the version instead if it is too new.
        let newer = options.from_str::<Versioned>(text).err();
        let SpannedError { code, span } =
            newer.filter(|error| matches!(error.code, Error::Message(_))).unwrap_or(error);
        let at = if is_about_a_word(&code) { span.start } else { span.end };
        explain(code).at(file, Some(Position { line: at.line, column: at.col }))
    })
}

/// Whether the error is about the word that the parser has just read, and not about what comes
/// next.
fn is_about_a_word(error: &Error) -> bool {
    matches!(
        error,
        Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::DuplicateStructField { .. }
            | Error::ExpectedDifferentStructName { .. }
            | Error::InvalidValueForType { .. }
            | Error::Message(_)
    )
}

fn explain(error: Error) -> Problem {
    let unknown =
        |kind: &str, found: &str, expected: &[&str]| match Suggestion::nearest(found, expected) {
            Suggestion(Some(word)) => {
                format!("there is no {kind} `{found}`; did you mean `{word}`?")
            }
            Suggestion(None) => {
                format!("there is no {kind} `{found}`; expected one of {}", expected.join(", "))
            }
        };
    Problem::Syntax(match error {
        Error::ExceededRecursionLimit => return Problem::Over(limits::BRACKETS),
        Error::NoSuchStructField { expected, found, .. } => unknown("field", &found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => unknown("choice", &found, expected),
        Error::MissingStructField { field, .. } => format!("expected the field `{field}`"),
        Error::DuplicateStructField { field, .. } => format!("expected `{field}` only once"),
        Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedStructLike => "expected `(`, then fields, then `)`".to_owned(),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd => "expected `,` or `)`".to_owned(),
        Error::ExpectedString => "expected text in double quotes".to_owned(),
        Error::ExpectedStringEnd => "expected a closing double quote".to_owned(),
        Error::ExpectedFloat => "expected a number such as 0.5".to_owned(),
        Error::ExpectedInteger => "expected a whole number".to_owned(),
        Error::ExpectedBoolean => "expected true or false".to_owned(),
        Error::ExpectedMapColon => "expected `:`".to_owned(),
        Error::ExpectedIdentifier => {
            "expected a field, or a choice such as Composed or Picture(path: \"wood.png\")"
                .to_owned()
        }
        Error::SuggestRawIdentifier(_) => {
            "expected a field's name, or a number such as 0.5".to_owned()
        }
        Error::ExpectedChar | Error::ExpectedByteLiteral | Error::ExpectedByteString => {
            "expected text in double quotes".to_owned()
        }
        Error::ExpectedArray => "expected a list in `[` and `]`".to_owned(),
        Error::ExpectedArrayEnd => "expected `,` or `]`".to_owned(),
        Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            "expected a small whole number that is not negative".to_owned()
        }
        Error::FloatUnderscore | Error::UnderscoreAtBeginning => {
            "expected a number without `_`".to_owned()
        }
        Error::InvalidEscape(_) => r"expected \\ for a backslash".to_owned(),
        Error::UnclosedBlockComment => "expected `*/` at the end of the comment".to_owned(),
        Error::UnexpectedChar(letter) => format!("`{letter}` does not belong here"),
        // Our own value types write their own messages, which include an example.
        Error::Message(message) => message,
        Error::InvalidValueForType { expected, .. } if expected.contains("such as") => {
            format!("expected {expected}")
        }
        Error::Eof => "expected `)` before the end of the file".to_owned(),
        Error::TrailingCharacters => "expected nothing after the last `)`".to_owned(),
        _ => "this is not a value that the field can have".to_owned(),
    })
}
