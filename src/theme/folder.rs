//! A theme's files. Every read goes through this module, which never reads outside the folder.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    hash::{Hash, Hasher},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    error::Problem,
    limit::Limit,
    limits::{self, Meter},
};
use crate::suggestion::Suggestion;

/// Every file under `assets/themes/`, by its path there.
const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

pub(super) const THEME_FILE: &str = "theme.ron";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Folder {
    BuiltIn(&'static str),
    Disk {
        /// The folder's path, with symbolic links resolved.
        root: PathBuf,
        /// The path to show in messages.
        shown: PathBuf,
        /// For a deck that is a single file, the name of that file. No other file in the folder may
        /// be read.
        only: Option<String>,
    },
    /// The unpacked files of a zip.
    Memory {
        files: Unpacked,
        shown: PathBuf,
    },
}

/// Files in memory. Clones share the files, and two values are equal only if one is a clone of the
/// other.
#[derive(Clone, Debug)]
pub(super) struct Unpacked(pub Arc<BTreeMap<RelativePath, Vec<u8>>>);

impl PartialEq for Unpacked {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Unpacked {}

impl Hash for Unpacked {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

/// A relative path that cannot leave its folder, with `/` between its parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct RelativePath(String);

impl RelativePath {
    pub(super) fn new(path: &str) -> Result<Self, Problem> {
        let outside = || Problem::Outside(path.to_owned());
        // A colon could make the path a URL, a Windows drive or an alternate data stream.
        if path.starts_with(['/', '\\']) || path.contains([':', '\0']) {
            return Err(outside());
        }
        let mut parts = Vec::new();
        for part in path.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().ok_or_else(outside)?),
                // Windows ignores the dots and spaces at the end of a name.
                _ if part.trim_matches(['.', ' ']).is_empty() => return Err(outside()),
                _ if cfg!(windows) && is_device(part) => return Err(outside()),
                _ => parts.push(part),
            }
        }
        limits::FOLDERS.allow(parts.len() as u64)?;
        Ok(Self(parts.join("/")))
    }

    /// Resolves a path relative to the folder that this file is in.
    pub(super) fn beside(&self, path: &str) -> Result<Self, Problem> {
        if path.starts_with(['/', '\\']) {
            return Self::new(path);
        }
        Self::new(&format!("{}/../{path}", self.0)).map_err(|_| Problem::Outside(path.to_owned()))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether Windows takes this name for a device, in any folder.
pub(super) fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    )
}

impl Folder {
    /// The names of later themes start with `extra/`. No folder has such a name, so they never hide
    /// a player's theme.
    pub(super) fn built_in_names() -> impl Iterator<Item = &'static str> {
        let folders = EMBEDDED.iter().filter_map(|file| file.0.rsplit_once('/'));
        folders.filter(|&(_, file)| file == THEME_FILE).map(|(name, _)| name)
    }

    pub(super) fn on_disk(path: &Path) -> Result<Self, Problem> {
        let here = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        Ok(Self::Disk { root: fs::canonicalize(here)?, shown: path.into(), only: None })
    }

    /// A folder from which only `file` can be read.
    pub(super) fn around(file: &Path) -> Result<Self, Problem> {
        let real = fs::canonicalize(file)?;
        let name = real.file_name().and_then(|name| name.to_str()).ok_or(Problem::NotATheme)?;
        let [root, shown] = [&*real, file].map(|path| path.parent().unwrap_or(path).to_owned());
        Ok(Self::Disk { root, shown, only: Some(name.to_owned()) })
    }

    /// The same folder, with another path to show in messages.
    pub(super) fn shown_as(mut self, path: &Path) -> Self {
        if let Self::Disk { shown, .. } | Self::Memory { shown, .. } = &mut self {
            *shown = path.into();
        }
        self
    }

    /// Whether both are the same folder, even if messages show them under different paths.
    pub(super) fn is(&self, other: &Self) -> bool {
        self.clone().shown_as(Path::new("")) == other.clone().shown_as(Path::new(""))
    }

    /// The name of its file, if it is a deck that is one file.
    pub(super) fn only(&self) -> Option<&str> {
        if let Self::Disk { only, .. } = self { only.as_deref() } else { None }
    }

    pub(super) fn has(&self, file: &str) -> bool {
        match self {
            Self::Disk { root, only: None, .. } => root.join(file).symlink_metadata().is_ok(),
            Self::Memory { files, .. } => files.0.contains_key(&RelativePath(file.to_owned())),
            _ => false,
        }
    }

    /// The path to show in messages for one of its files.
    pub(super) fn show(&self, file: &str) -> PathBuf {
        match self {
            Self::BuiltIn(name) => Path::new(name).join(file),
            Self::Disk { shown, .. } | Self::Memory { shown, .. } => shown.join(file),
        }
    }

    pub(super) fn read(&self, file: &RelativePath, limit: Limit) -> Result<Vec<u8>, Problem> {
        let missing = || {
            // Windows and macOS ignore case in file names, so a theme made there may have the wrong
            // case.
            let mut files = self.files().unwrap_or_default().into_iter().map(|other| other.0);
            let same = |other: &String| other.to_lowercase() == file.0.to_lowercase();
            Problem::NoFile(
                file.0.clone(),
                Suggestion(files.find(|other| same(other) && *other != file.0)),
            )
        };
        if self.only().is_none() && file.0.split('/').any(|part| part.starts_with('.')) {
            return Err(Problem::Hidden(file.0.clone()));
        }
        let root = match self {
            Self::BuiltIn(name) => {
                let path = format!("{name}/{}", file.0);
                let found = EMBEDDED.iter().find(|embedded| embedded.0 == path);
                return found.map(|found| found.1.to_vec()).ok_or_else(missing);
            }
            Self::Memory { files, .. } => {
                return read_within(files.0.get(file).ok_or_else(missing)?.as_slice(), limit);
            }
            Self::Disk { only: Some(only), .. } if *only != file.0 => {
                return Err(Problem::Outside(file.0.clone()));
            }
            Self::Disk { root, .. } => root,
        };
        let cannot_read = |error: io::Error| Problem::CannotRead(file.0.clone(), error.into());
        let path = fs::canonicalize(root.join(&file.0)).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => missing(),
            _ => cannot_read(error),
        })?;
        if !path.starts_with(root) {
            return Err(Problem::LinksOutside(file.0.clone()));
        }
        // Check that it is a plain file first, because opening a pipe could block for ever.
        match fs::metadata(&path)? {
            found if found.is_dir() => return Err(missing()),
            found if !found.is_file() => return Err(Problem::NotPlain(file.0.clone())),
            found => limit.allow(found.len())?,
        }
        read_within(File::open(path).map_err(cannot_read)?, limit)
    }

    /// The folder's files and links in sorted order, without the hidden ones.
    pub(super) fn files(&self) -> Result<Vec<RelativePath>, Problem> {
        let mut files = Vec::new();
        self.visit(&mut |file| files.push(file))?;
        files.sort();
        Ok(files)
    }

    /// Whether both folders hold the same files, byte for byte.
    pub(super) fn has_same_files(&self, other: &Self) -> bool {
        let is_same = |file: &RelativePath| {
            let [own, theirs] = [self, other].map(|folder| folder.read(file, limits::FILE));
            own.is_ok() && own == theirs
        };
        let files = self.files();
        files == other.files() && files.is_ok_and(|files| files.iter().all(is_same))
    }

    /// Calls `found` with each file. It stops with an error if a limit is reached.
    pub(super) fn visit(&self, found: &mut impl FnMut(RelativePath)) -> Result<(), Problem> {
        let root = match self {
            Self::BuiltIn(_) => return Ok(()),
            Self::Memory { files, .. } => {
                files.0.keys().cloned().for_each(found);
                return Ok(());
            }
            Self::Disk { only: Some(only), .. } => return RelativePath::new(only).map(found),
            Self::Disk { root, .. } => root,
        };
        let mut count = Meter::new(limits::FILES);
        let mut folders = std::collections::VecDeque::from([String::new()]);
        while let Some(folder) = folders.pop_front() {
            for entry in fs::read_dir(root.join(&folder))? {
                count.add(1)?;
                let entry = entry?;
                // The files that are skipped here have names that no `theme.ron` could refer to.
                let Ok(name) = entry.file_name().into_string() else { continue };
                if name.starts_with('.') || name.contains([':', '\\']) {
                    continue;
                }
                let path = RelativePath::new(&format!("{folder}{name}"))?;
                if entry.file_type()?.is_dir() {
                    folders.push_back(path.0 + "/");
                } else {
                    found(path);
                }
            }
        }
        Ok(())
    }
}

/// Reads everything from `source`, or fails as soon as that is over the limit.
pub(super) fn read_within(source: impl Read, limit: Limit) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    source.take(limit.most + 1).read_to_end(&mut bytes)?;
    limit.allow(bytes.len() as u64)?;
    Ok(bytes)
}
