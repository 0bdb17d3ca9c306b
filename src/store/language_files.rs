//! The files of the languages that the player has written or corrected.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{disk::FileStorage, game_files::read_file_start};
use crate::{
    language::{LONGEST_FILE, Report, check, read_tag},
    notation::decode,
};

/// The most files that are read from the folder.
const MOST_FILES: usize = 50;

/// Why a language's file cannot be checked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LanguageFileError {
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("a language's file is named after its tag, as in de.ftl or pt-BR.ftl")]
    BadName,
}

/// Reads and checks a file. Its name without the extension is the language's tag.
pub(crate) fn read_language_file(path: &Path) -> Result<Report, LanguageFileError> {
    // In UTF-16, a file within the limit has twice as many bytes.
    let bytes = read_file_start(path, 2 * LONGEST_FILE + 4)?;
    let tag = path.file_stem().and_then(|name| read_tag(name.to_str()?));
    Ok(check(&tag.ok_or(LanguageFileError::BadName)?, &decode(&bytes)))
}

/// The folder of the player's languages.
#[derive(Clone, Debug)]
pub(crate) struct LanguageFolder(pub PathBuf);

impl LanguageFolder {
    /// Returns `None` if the user has no home folder.
    pub(crate) fn for_player() -> Option<Self> {
        FileStorage::for_player().map(|storage| Self(storage.language_files()))
    }

    /// The `.ftl` files of the folder, in the order of their names.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_language = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            !is_hidden && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
        };
        let mut files: Vec<PathBuf> = paths.filter(is_language).collect();
        files.sort();
        files.truncate(MOST_FILES);
        files
    }
}
