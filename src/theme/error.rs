//! What is wrong with a theme, and where.

use std::{
    fmt,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::limit::Limit;
use crate::{
    language::{Words, say},
    rules::Card,
    suggestion::Suggestion,
};

/// An error in a theme. It displays as one line, `file:line:column: problem`, with as much of the
/// location as is known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ThemeError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: Option<PathBuf>,
    position: Option<Position>,
    problem: Problem,
}

/// A line and a column, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("{0}")]
    Syntax(String),
    #[error("there is no theme called \"{0}\"{1}")]
    NoTheme(String, Suggestion),
    #[error("{}", say::io_not_found().in_english())]
    NoSource,
    #[error("themes extend each other in a cycle: {}", .0.join(" -> "))]
    Cycle(Vec<String>),
    #[error("the file \"{0}\" is missing{1}")]
    NoFile(String, Suggestion),
    #[error("the {} is missing: there is no file \"{}\"{}", .0.name(), .1, .2)]
    NoCardFile(Card, String, Suggestion),
    #[error("{0} is missing: no element with the id \"{1}\" draws anything")]
    NoElement(String, String),
    #[error("\"{0}\" is outside the theme's folder")]
    Outside(String),
    #[error("\"{0}\" links to a file that is outside the theme's folder")]
    LinksOutside(String),
    #[error("\"{0}\" is hidden, and would be left out when the theme is shared")]
    Hidden(String),
    #[error("\"{0}\" is a link or a device, not a plain file")]
    NotPlain(String),
    #[error("this is over the limit of {0}")]
    Over(Limit),
    #[error("expected {expected}: {reason}")]
    Unreadable { expected: &'static str, reason: String },
    #[error("{}", say::themes_empty_file().in_english())]
    Empty,
    #[error("{}", say::themes_not_a_theme().in_english())]
    NotATheme,
    #[error("\"{0}\" cannot name a theme: use up to 64 letters, digits, - and _")]
    BadName(String),
    #[error("there is already a theme called \"{0}\"")]
    Taken(String),
    #[error("there is no folder for themes; FREECELL_DATA_DIR can name one")]
    NoHome,
    #[error("{0}")]
    Io(IoCause),
    #[error("cannot read \"{0}\": {1}")]
    CannotRead(String, IoCause),
    #[error("cannot write \"{0}\": {1}")]
    CannotWrite(String, IoCause),
}

/// Why a file could not be read or written. It displays in the game's words, not the system's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct IoCause(ErrorKind);

impl From<io::Error> for IoCause {
    fn from(error: io::Error) -> Self {
        Self(error.kind())
    }
}

impl fmt::Display for IoCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::from(*self).in_english())
    }
}

impl From<IoCause> for Words {
    fn from(cause: IoCause) -> Self {
        match cause.0 {
            ErrorKind::NotFound => say::io_not_found(),
            ErrorKind::PermissionDenied => say::io_no_permission(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say::io_disk_full(),
            ErrorKind::ReadOnlyFilesystem => say::io_read_only(),
            ErrorKind::AlreadyExists | ErrorKind::DirectoryNotEmpty => say::io_name_taken(),
            ErrorKind::NotADirectory => say::io_not_a_folder(),
            ErrorKind::IsADirectory => say::io_is_a_folder(),
            ErrorKind::InvalidFilename => say::io_bad_name(),
            ErrorKind::FileTooLarge => say::io_too_large(),
            ErrorKind::ResourceBusy => say::io_busy(),
            ErrorKind::OutOfMemory => say::io_no_memory(),
            _ => say::io_other(),
        }
    }
}

impl Position {
    /// The position just after the end of `text`.
    pub(super) fn after(text: &str) -> Self {
        let column = text.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Self { line: text.matches('\n').count() + 1, column }
    }
}

impl Problem {
    /// The reason must be text, so that a library's own error message cannot reach the player by
    /// accident.
    pub(super) fn unreadable(expected: &'static str, reason: impl Into<String>) -> Self {
        Self::Unreadable { expected, reason: reason.into() }
    }

    pub(super) fn not_a_picture(reason: &str) -> Self {
        Self::unreadable("an SVG, PNG, JPEG, GIF, WebP, BMP or PPM picture", reason)
    }

    pub(super) fn in_file(self, file: impl AsRef<Path>) -> ThemeError {
        self.at(file, None)
    }

    pub(super) fn at(self, file: impl AsRef<Path>, position: Option<Position>) -> ThemeError {
        ThemeError(Box::new(Details { file: Some(file.as_ref().into()), position, problem: self }))
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}

impl From<Problem> for ThemeError {
    fn from(problem: Problem) -> Self {
        Self(Box::new(Details { file: None, position: None, problem }))
    }
}

impl ThemeError {
    /// Whether the theme or file does not exist, as opposed to having a mistake in it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn is_absent(&self) -> bool {
        matches!(
            *self.0,
            Details { problem: Problem::NoTheme(..), file: None, .. }
                | Details { problem: Problem::NoSource, .. }
        )
    }

    /// The message for a window, which has only the last folder of the file's path. The details of a
    /// mistake in a theme's files stay in English.
    #[cfg(feature = "app")]
    pub(crate) fn brief(&self) -> Words {
        let Details { file, position, problem } = &*self.0;
        let short = |text: &str| Words::verbatim(one_line(text, 500));
        let problem = match problem {
            Problem::NoSource => say::io_not_found(),
            Problem::Empty => say::themes_empty_file(),
            Problem::NotATheme => say::themes_not_a_theme(),
            Problem::Io(cause) => (*cause).into(),
            Problem::NoTheme(name, Suggestion(None)) => say::themes_no_such_theme(short(name)),
            Problem::NoFile(name, Suggestion(None)) => say::themes_missing_file(short(name)),
            Problem::Taken(name) => say::themes_name_taken(short(name)),
            other => short(&other.to_string()),
        };
        let Some(file) = file else { return problem };
        let file: PathBuf =
            file.components().skip(file.components().count().saturating_sub(2)).collect();
        let position = position.map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        say::label_and_value(short(&format!("{}{position}", file.display())), problem)
    }
}

impl fmt::Display for ThemeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match (&self.0.file, self.0.position) {
            (Some(file), Some(at)) => format!("{}:{}:{}: ", file.display(), at.line, at.column),
            (Some(file), None) => format!("{}: ", file.display()),
            (None, _) => String::new(),
        };
        write!(f, "{}{}", one_line(&place, 1000), one_line(&self.0.problem.to_string(), 500))
    }
}

/// Shortens untrusted text and replaces its control characters, so that it is safe to show in a
/// terminal.
pub(super) fn one_line(text: &str, longest: usize) -> String {
    let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(longest).chain(text.chars().nth(longest).map(|_| '…')).collect()
}
