//! The description of a game, as its RON file gives it. `docs/game-files.md` explains each field.

mod check;
mod dealing;
mod error;
mod read;
mod types;

pub(super) use dealing::{DealtCards, Sizes};
pub(crate) use error::GameFileError;
pub(crate) use read::LONGEST_FILE;
pub(super) use read::read;
pub(crate) use types::*;

#[cfg(feature = "app")]
pub(crate) use read::starts_as_game;
