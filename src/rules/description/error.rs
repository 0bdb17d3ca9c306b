//! Why a game's file cannot be used.

use std::fmt;

/// A mistake in a game's file. It displays as `line 3: cause`, and the caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct GameFileError {
    /// The line of the mistake, from 1. A mistake about the whole file has none.
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for GameFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.cause)
    }
}

/// A rule that cannot work.
#[derive(Debug)]
pub(in crate::rules) struct Impossible {
    /// The field that has the mistake, after the fields that contain it.
    pub path: &'static [&'static str],
    pub cause: String,
}

/// Fails with this cause unless the condition holds.
pub(super) fn require(
    condition: bool,
    path: &'static [&'static str],
    cause: impl Into<String>,
) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(Impossible { path, cause: cause.into() }) }
}
