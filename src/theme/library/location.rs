//! The location of a theme or a deck.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    archive, foreign,
    listing::{Listing, Origin},
};
use crate::theme::{
    ThemeError,
    error::{Problem, one_line},
    folder::{Folder, RelativePath, THEME_FILE},
    format, limits,
    load::Layer,
};

#[derive(Clone, Debug, Hash)]
pub(super) enum Location {
    BuiltIn(&'static str),
    /// A folder, the file that describes one, a zip, or a deck that is one file.
    Disk(PathBuf),
    /// A zip in memory, and the path to show for it in messages.
    Zip(Arc<[u8]>, PathBuf),
}

/// Whether a path names the file that describes the folder of a theme or a deck.
pub(super) fn is_index(path: &Path) -> bool {
    let indexes = [THEME_FILE, foreign::KDE_INDEX, foreign::PYSOL_INDEX];
    indexes.iter().any(|index| path.ends_with(index))
}

/// The folder that a path refers to. For an index file such as `theme.ron`, this is the folder that
/// contains it.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|_| is_index(path) && !path.is_dir()).unwrap_or(path)
}

impl Location {
    pub(super) fn folder(&self) -> Result<Folder, ThemeError> {
        match self {
            Self::BuiltIn(name) => Ok(Folder::BuiltIn(name)),
            Self::Zip(zip, shown) => {
                archive::open_bytes(zip, shown).map_err(|problem| problem.in_file(shown))
            }
            Self::Disk(path) => {
                let folder = folder_of(path);
                let is_folder = folder != path || path.is_dir();
                let found = if is_folder { Folder::on_disk(folder) } else { Folder::around(path) };
                found.map_err(|problem| problem.in_file(path))
            }
        }
    }

    /// Its folder, or what is in its zip.
    pub(super) fn unpacked(&self) -> Result<Folder, ThemeError> {
        match self {
            Self::Disk(zip) if archive::is_zip(zip) => {
                archive::open(zip).map_err(|problem| problem.in_file(zip))
            }
            _ => self.folder(),
        }
    }

    pub(super) fn open(&self, name: &str) -> Result<Layer, ThemeError> {
        let folder = self.unpacked()?;
        if is_native(&folder) {
            return native(name, folder);
        }
        let (text, shown) = foreign::describe(&folder, name)?;
        Layer::new(name, folder, text, shown, false)
    }

    /// Describes the theme. This does not read any picture.
    pub(super) fn listing(&self, name: String, origin: Origin) -> Listing {
        let unread = Listing::unread(name, origin);
        let Ok(folder) = self.folder() else { return unread };
        if !is_native(&folder) {
            let title = foreign::title(&folder).map(|title| one_line(&title, 60));
            return Listing { title: title.unwrap_or(unread.title), ..unread };
        }
        match native(&unread.name, folder) {
            Ok(layer) => Listing { title: layer.title(), ..unread.described_by(&layer.file) },
            Err(_) => unread,
        }
    }
}

pub(super) fn is_native(folder: &Folder) -> bool {
    matches!(folder, Folder::BuiltIn(_)) || folder.has(THEME_FILE)
}

pub(super) fn read_text(folder: &Folder, file: &str) -> Result<String, Problem> {
    Ok(format::normalise(&folder.read(&RelativePath::new(file)?, limits::TEXT)?))
}

pub(super) fn native(name: &str, folder: Folder) -> Result<Layer, ThemeError> {
    let shown = folder.show(THEME_FILE);
    let text = read_text(&folder, THEME_FILE).map_err(|problem| problem.in_file(&shown))?;
    Layer::new(name, folder, text, shown, true)
}
