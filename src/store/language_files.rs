//! The files of the languages that the player has written or corrected.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    disk::FileStorage,
    own_files::{files_in, read_file_start},
};
use crate::{
    language::{LONGEST_FILE, Report, Tag, check, read_tag},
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
    Ok(check(&tag_of(path).ok_or(LanguageFileError::BadName)?, &decode(&bytes)))
}

fn tag_of(path: &Path) -> Option<Tag> {
    read_tag(path.file_stem()?.to_str()?)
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
        files_in(&self.0, "ftl", MOST_FILES)
    }

    /// The file of the language with this tag.
    pub(crate) fn find(&self, tag: &Tag) -> Option<PathBuf> {
        self.files().into_iter().find(|path| tag_of(path).as_ref() == Some(tag))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spare_copy_of_a_file_is_not_taken_for_its_language() {
        let folder = tempfile::TempDir::new().unwrap();
        let tag_of = |name| {
            let path = folder.path().join(name);
            std::fs::write(&path, "undo = Desfazer").unwrap();
            read_language_file(&path).ok().map(|report| report.file.tag.to_string())
        };
        assert_eq!(tag_of("PT_br.FTL").as_deref(), Some("pt-BR"));
        assert_eq!(["pt.old.ftl", "pt@2.ftl", "pt copy.ftl"].map(tag_of), [None, None, None]);
    }
}
