//! Notices when the files of a theme change, so that the window can load it again.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use super::{
    Library, ThemeChoice,
    location::{Location, read_text},
};
use crate::theme::{
    folder::{Folder, THEME_FILE},
    format, limits,
};

/// A value that changes whenever a file that a theme choice depends on changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u64);

impl Library {
    /// Computes the fingerprint. It reads only each `theme.ron`, and the sizes and times of the
    /// other files.
    pub(crate) fn fingerprint(&self, choice: &ThemeChoice) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        for name in choice.themes() {
            let mut next = self.find(name).ok();
            for _ in 0..=limits::EXTENDS.most {
                next.hash(&mut hasher);
                let Some(location) = next else { break };
                next = location.fingerprint(&mut hasher).and_then(|extended| self.named(&extended));
            }
        }
        Fingerprint(hasher.finish())
    }
}

impl Location {
    /// Adds the state of its files to a hash, and returns the name of the theme that it extends.
    fn fingerprint(&self, hasher: &mut impl Hasher) -> Option<String> {
        let folder = self.folder().ok()?;
        if let Folder::Disk { root, .. } = &folder {
            let mut files = Vec::new();
            folder.visit(&mut |file| files.push(file)).is_ok().hash(hasher);
            files.sort();
            for file in files {
                let found = fs::metadata(root.join(file.as_str())).ok();
                let state =
                    found.map(|found| (found.len(), found.modified().ok(), changed(&found)));
                (file, state).hash(hasher);
            }
        }
        // Hash the text too, because two saves may have the same length and, on some file systems,
        // the same time.
        let text = read_text(&folder, THEME_FILE).ok()?;
        text.hash(hasher);
        format::read(&text, Path::new("")).ok()?.extend
    }
}

/// When a file was last replaced or had its permissions changed. Copying a file cannot preserve
/// this time.
#[cfg(unix)]
fn changed(file: &fs::Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn changed(file: &fs::Metadata) -> Option<std::time::SystemTime> {
    file.created().ok()
}
