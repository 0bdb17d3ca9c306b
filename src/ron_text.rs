//! What the readers of RON files that people write have in common: tidying the text, and explaining
//! the parser's errors.

use ron::{
    Error,
    error::{Position, SpannedError},
};

use crate::suggestion::Suggestion;

/// Undoes changes that editors and Windows make, such as curly quotes and backslashes in paths.
/// Line and column numbers stay the same. `is_prose` says which fields hold text and not a path.
pub(crate) fn normalise(text: &str, is_prose: fn(&str) -> bool) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut normalised = String::with_capacity(text.len());
    let (mut rest, mut field) = (text.trim_end_matches('\u{1a}'), "");
    while let Some(first) = rest.chars().next() {
        let (kind, length) = token(rest, first, is_prose(field));
        let (piece, after) = rest.split_at(length);
        if kind == Token::Word {
            field = piece;
        }
        match kind {
            Token::Text => {
                let inner = &piece[first.len_utf8()..];
                let closed = inner.strip_suffix(closers(first));
                let inner = closed.unwrap_or(inner);
                normalised.push('"');
                // A backslash in a path is a separator, so "ranks\ten.svg" does not contain a tab.
                normalised +=
                    &if is_prose(field) { inner.to_owned() } else { inner.replace('\\', "/") };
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Word,
    /// A string in plain or curly quotes.
    Text,
    Comment,
    Other,
}

/// The offset, the kind and the text of each token of a normalised text.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (usize, Token, &str)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &text[start..];
        let (kind, length) = token(rest, rest.chars().next()?, true);
        start += length;
        Some((start - length, kind, &rest[..length]))
    })
}

/// The kind and the length of the first token of the text.
fn token(text: &str, first: char, has_escapes: bool) -> (Token, usize) {
    let through = |skip: usize, end: &str| {
        text[skip..].find(end).map_or(text.len(), |found| skip + found + end.len())
    };
    let hashes = text.strip_prefix('r').map(|raw| raw.len() - raw.trim_start_matches('#').len());
    match (first, hashes) {
        ('/', _) if text.starts_with("//") => (Token::Comment, through(2, "\n")),
        ('/', _) if text.starts_with("/*") => (Token::Comment, block_comment_length(text)),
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
        ('a'..='z' | 'A'..='Z' | '_', _) => {
            let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
            (Token::Word, end.unwrap_or(text.len()))
        }
        _ => (Token::Other, first.len_utf8()),
    }
}

/// The length of the `/* */` comment that the text starts with. Such comments can be nested.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] if depth == 1 => return at + 2,
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}

fn closers(opener: char) -> &'static [char] {
    if opener == '"' { &['"'] } else { &['"', '”', '“'] }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// The place that an error is about.
pub(crate) fn position(error: &SpannedError) -> Position {
    if is_about_a_word(&error.code) { error.span.start } else { error.span.end }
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

/// Says in plain words what the parser expected.
pub(crate) fn explain(error: Error) -> String {
    let unknown =
        |kind: &str, found: &str, expected: &[&str]| match Suggestion::nearest(found, expected) {
            Suggestion(Some(word)) => {
                format!("there is no {kind} `{found}`; did you mean `{word}`?")
            }
            Suggestion(None) => {
                format!("there is no {kind} `{found}`; expected one of {}", expected.join(", "))
            }
        };
    match error {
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
    }
}
