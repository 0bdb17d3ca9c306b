//! Reads the text of a `theme.ron`, however it was saved, and explains its mistakes.

use std::path::Path;

use ron::{Error, extensions::Extensions};
use serde::Deserialize;

use super::{ThemeFile, Version};
use crate::{
    notation::decode,
    ron_text,
    theme::{
        ThemeError,
        error::{Position, Problem},
        limits,
    },
};

/// Decodes a file, and undoes changes that editors and Windows make, such as curly quotes and
/// backslashes in paths. Line and column numbers stay the same.
pub(in crate::theme) fn normalise(bytes: &[u8]) -> String {
    ron_text::normalise(&decode(bytes), |field| matches!(field, "title" | "credits"))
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
        let error = newer.filter(|error| matches!(error.code, Error::Message(_))).unwrap_or(error);
        let at = ron_text::position(&error);
        explain(error.code).at(file, Some(Position { line: at.line, column: at.col }))
    })
}

fn explain(error: Error) -> Problem {
    match error {
        Error::ExceededRecursionLimit => Problem::Over(limits::BRACKETS),
        Error::ExpectedIdentifier => Problem::Syntax(
            "expected a field, or a choice such as Composed or Picture(path: \"wood.png\")"
                .to_owned(),
        ),
        other => Problem::Syntax(ron_text::explain(other)),
    }
}
