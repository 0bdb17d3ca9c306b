//! Finds the game that an argument names: a built-in game, one in the player's folder, or a file.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use crate::{
    rules::{GameId, UnknownGame},
    store::{GameFileProblem, GameFolder, read_game_file},
};

#[derive(Debug, thiserror::Error)]
pub(super) enum GameNameError {
    #[error("{0}")]
    Unknown(UnknownGame),
    #[error(transparent)]
    File(#[from] GameFileProblem),
}

/// Where a game's description is.
pub(super) enum GameSource {
    BuiltIn(GameId),
    File(PathBuf),
}

pub(super) fn locate_game(argument: &OsStr) -> Result<GameSource, GameNameError> {
    let (path, name) = (Path::new(argument), argument.to_string_lossy());
    let is_path = path.components().count() > 1
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
    if is_path {
        return Ok(GameSource::File(path.into()));
    }
    name.parse().map(GameSource::BuiltIn).or_else(|unknown| {
        let own = GameFolder::for_player().and_then(|folder| folder.find(&name));
        own.or(path.is_file().then(|| path.into()))
            .map(GameSource::File)
            .ok_or(GameNameError::Unknown(unknown))
    })
}

pub(super) fn find_game(argument: &OsStr) -> Result<GameId, GameNameError> {
    match locate_game(argument)? {
        GameSource::BuiltIn(game) => Ok(game),
        GameSource::File(path) => Ok(read_game_file(&path)?),
    }
}
