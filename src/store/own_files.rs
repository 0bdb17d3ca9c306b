//! Finds and reads the files that the player has written, such as games and languages.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

/// Reads no more than this many bytes of a file.
pub(crate) fn read_file_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe could block for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The first files of a folder that have this extension and are not hidden, in the order of their
/// names.
pub(super) fn files_in(folder: &Path, extension: &str, most: usize) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        !is_hidden && path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
    };
    let mut files: Vec<PathBuf> = paths.filter(is_wanted).collect();
    files.sort();
    files.truncate(most);
    files
}
