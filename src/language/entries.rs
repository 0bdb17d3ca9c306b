//! Splits a language's file into its messages and terms, and parses each alone. So each has a line
//! number and a size limit, and one mistake costs only one message.

use fluent_syntax::{
    ast::{self, Attribute, Pattern},
    parser::parse_runtime,
};

use super::mistake::{Cause, Mistake};

const LONGEST_ENTRY: usize = 6_000;
/// The parser calls itself for each bracket that is open.
const MOST_BRACKETS: usize = 100;
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

/// A message, or a term, whose id starts with `-`.
pub(super) struct Entry<'a> {
    pub id: &'a str,
    pub line: usize,
    pub text: &'a str,
    pub value: Option<Pattern<&'a str>>,
    pub attributes: Vec<Attribute<&'a str>>,
}

pub(super) fn entries(text: &str) -> Vec<Result<Entry<'_>, Mistake>> {
    let (mut starts, mut offset) = (Vec::new(), 0);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let goes_on = line.starts_with([' ', '}']) && !starts.is_empty();
        if !goes_on && !line.trim().is_empty() {
            starts.push((offset, index + 1));
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|start| start.0).chain([text.len()]);
    let pieces =
        starts.iter().zip(ends).map(|(&(start, line), end)| (text[start..end].trim_end(), line));
    let is_comment = |text: &str| text.starts_with('#') && !text.contains('\n');
    pieces.filter(|piece| !is_comment(piece.0)).map(|(text, line)| parse(text, line)).collect()
}

fn parse(text: &str, line: usize) -> Result<Entry<'_>, Mistake> {
    let at = |offset: usize, cause| {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Mistake { line: line + breaks, cause }
    };
    // An editor shows a no-break space as an ordinary one, so the usual cause would puzzle the reader.
    let syntax_at = |offset: usize, cause| {
        let is_space = text.get(offset..).is_some_and(|rest| rest.starts_with(NO_BREAK_SPACES));
        at(offset, if is_space { Cause::NoBreakSpace } else { cause })
    };
    if text.len() > LONGEST_ENTRY || text.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err(at(0, Cause::EntryTooLong));
    }
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(at(offset, Cause::Encoding));
    }
    if let Some(offset) = broken_escape(text) {
        return Err(at(
            offset,
            Cause::Syntax("\\u needs four hexadecimal digits, and \\U six".into()),
        ));
    }
    let id = text.split_once('=').map(|it| it.0.trim_end());
    let is_id = |id: &&str| id.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    let Some(id) = id.filter(is_id) else {
        return Err(syntax_at(if text.starts_with('#') { text.len() } else { 0 }, Cause::NoEntry));
    };
    let parsed = parse_runtime(text).map_err(|(_, errors)| {
        let mut cause = errors[0].kind.to_string().replace(char::is_control, " ");
        cause[..1].make_ascii_lowercase();
        syntax_at(errors[0].pos.start, Cause::Syntax(cause))
    })?;
    let (value, attributes) = match parsed.body.into_iter().next() {
        Some(ast::Entry::Message(message)) => (message.value, message.attributes),
        Some(ast::Entry::Term(term)) => (Some(term.value), term.attributes),
        _ => return Err(at(0, Cause::NoEntry)),
    };
    Ok(Entry { id, line, text, value, attributes })
}

/// The parser panics if a letter outside ASCII cuts a Unicode escape short.
fn broken_escape(text: &str) -> Option<usize> {
    let is_broken = |&(offset, _): &(usize, &str)| {
        let digits = match text.as_bytes().get(offset + 1) {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => return false,
        };
        let end = text.bytes().skip(offset + 2).take(digits).find(|it| !it.is_ascii_hexdigit());
        end.is_some_and(|byte| !byte.is_ascii())
    };
    text.match_indices('\\').find(is_broken).map(|it| it.0)
}
