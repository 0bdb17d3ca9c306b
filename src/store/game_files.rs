//! The files of the games that the player has written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::own_files::{files_in, read_file_start};
use crate::{
    notation::decode,
    rules::{
        GameId,
        description::{GameFileError, LONGEST_FILE},
    },
};

/// The most files that are read from the folder.
const MAX_FILES: usize = 200;

/// Why a game's file cannot be played. It displays with the file's path.
#[derive(Debug, thiserror::Error)]
pub(crate) enum GameFileProblem {
    #[error("cannot read {}: {}", shown(.0), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", shown(.0), .1)]
    Mistake(PathBuf, GameFileError),
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

/// Loads the game in a file. The file's name without its extension is the game's name.
pub(crate) fn read_game_file(path: &Path) -> Result<GameId, GameFileProblem> {
    let bytes = read_file_start(path, GameFolder::MOST_BYTES_READ)
        .map_err(|error| GameFileProblem::Unreadable(path.into(), error))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    GameId::load(&name, &decode(&bytes))
        .map_err(|error| GameFileProblem::Mistake(path.into(), error))
}

/// The folder of the player's games.
#[derive(Clone, Debug)]
pub(crate) struct GameFolder(pub PathBuf);

impl GameFolder {
    /// How much of a game's file is read. In UTF-16, a file within the limit has twice as many bytes.
    pub(crate) const MOST_BYTES_READ: usize = 2 * LONGEST_FILE + 4;

    /// Returns `None` if the user has no home folder.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn for_player() -> Option<Self> {
        super::disk::FileStorage::for_player().map(|storage| Self(storage.game_files()))
    }

    /// The `.ron` files of the folder, in the order of their names.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        files_in(&self.0, "ron", MAX_FILES)
    }

    /// The file of the game with this name.
    pub(crate) fn find(&self, name: &str) -> Option<PathBuf> {
        let has_name = |path: &PathBuf| {
            GameId::plain_name(&path.file_stem().unwrap_or_default().to_string_lossy())
                == GameId::plain_name(name)
        };
        self.files()
            .into_iter()
            .find(has_name)
            .filter(|_| name.contains(|it: char| it.is_ascii_alphanumeric()))
    }

    /// Writes a new file for a game, and returns its path. It never replaces a file.
    pub(crate) fn create(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let path = self.path_of(name);
        fs::File::create_new(&path)?.write_all(text.as_bytes()).map(|()| path)
    }

    /// Where [`Self::create`] puts the game with this name.
    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(GameId::plain_name(name) + ".ron")
    }
}
