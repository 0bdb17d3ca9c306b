//! Reads the XML of an SVG within its limits, and explains its mistakes.

use resvg::usvg::roxmltree::{Document, Error, ParsingOptions};

use crate::theme::{
    error::{Position, Problem},
    limits,
};

type Mistake = (Problem, Option<Position>);

pub(super) fn parse(text: &str) -> Result<Document<'_>, Mistake> {
    if !text.trim_start_matches('\u{feff}').trim_start().starts_with('<') {
        return Err((Problem::not_a_picture("it is another kind of file"), None));
    }
    check_entities(text)?;
    check_attributes(text)?;
    // Text between the elements makes nodes too.
    let nodes_limit = limits::SVG_ELEMENTS.most as u32 * 2;
    let options = ParsingOptions { allow_dtd: true, nodes_limit, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| explain(&error, text))
}

fn explain(error: &Error, text: &str) -> Mistake {
    let wrong = |reason: &str| Problem::unreadable("an SVG", reason);
    let reason = match error {
        Error::NodesLimitReached => return (Problem::Over(limits::SVG_ELEMENTS), None),
        Error::AttributesLimitReached | Error::NamespacesLimitReached => {
            return (wrong("it has too many attributes"), None);
        }
        Error::NoRootNode => return (wrong("it has no <svg> element"), None),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            return (wrong("it is cut short"), Some(Position::after(text)));
        }
        Error::UnexpectedCloseTag(open, closed, _) => {
            &format!("</{closed}> comes before <{open}> is closed")
        }
        Error::DuplicatedAttribute(name, _) => &format!("the attribute \"{name}\" is given twice"),
        Error::DuplicatedNamespace(..) => "an xmlns attribute is given twice",
        Error::UnknownNamespace(prefix, _) => {
            &format!("\"{prefix}:\" is used without an xmlns:{prefix} attribute")
        }
        Error::UnknownEntityReference(name, _) => &format!("&{name}; is not defined"),
        Error::MalformedEntityReference(_) => "an & has to be written as &amp;",
        Error::InvalidAttributeValue(_) => "a < within quotes has to be written as &lt;",
        Error::UnexpectedDeclaration(_) => "<?xml has to be at the very start of the file",
        Error::InvalidComment(_) => "a comment may not have -- in it",
        Error::InvalidName(_) => "the name of an element or an attribute is missing or misspelt",
        Error::NonXmlChar(..) => "there is a control character here",
        Error::InvalidChar(wanted, ..) => &format!("{} is missing here", char::from(*wanted)),
        _ => "a tag, a quote or a space is missing or out of place here",
    };
    let at = Position { line: error.pos().row as usize, column: error.pos().col as usize };
    (wrong(reason), Some(at))
}

/// Allows only entities of plain text, which cannot expand into each other. Illustrator uses such
/// entities to name its styles.
fn check_entities(text: &str) -> Result<(), Mistake> {
    let mut longest = 0;
    for (count, (start, _)) in text.match_indices("<!ENTITY").enumerate() {
        let quoted = text[start..].trim_start_matches(|letter| !matches!(letter, '"' | '\''));
        let value = quoted.chars().next().and_then(|quote| quoted[1..].split(quote).next());
        let value = value.filter(|value| count < 1000 && !value.contains(['&', '<']));
        let wrong = || Problem::unreadable("up to 1,000 entities of plain text", "this one is not");
        let value = value.ok_or_else(|| (wrong(), Some(Position::after(&text[..start]))))?;
        longest = longest.max(value.len() as u64);
    }
    let added = if longest > 0 { longest * text.matches('&').count() as u64 } else { 0 };
    limits::FILE.allow(added).map_err(|problem| (problem, None))
}

/// The parser compares each attribute of an element with all the others, so they are counted first.
fn check_attributes(text: &str) -> Result<(), Mistake> {
    let mut start = 0;
    // A tag cannot contain `<`, even in quotes, so each piece starts with at most one tag.
    for piece in text.split('<') {
        let is_tag = start > 0 && !piece.starts_with(['!', '?']);
        if is_tag && let Err(problem) = limits::SVG_ATTRIBUTES.allow(count_attributes(piece)) {
            return Err((problem, Some(Position::after(&text[..start - 1]))));
        }
        start += piece.len() + 1;
    }
    Ok(())
}

/// Counts the values in quotes, up to the end of the tag with which the text starts.
fn count_attributes(mut tag: &str) -> u64 {
    let mut count = 0;
    while let Some(at) = tag.find(['"', '\'', '>']).filter(|&at| !tag[at..].starts_with('>')) {
        let quote = char::from(tag.as_bytes()[at]);
        tag = tag[at + 1..].split_once(quote).map_or("", |(_, rest)| rest);
        count += 1;
    }
    count
}
