//! Unpacks an untrusted zip.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::{BufRead, BufReader, Cursor, Read, Seek},
    path::Path,
    sync::Arc,
};

use zip::{ZipArchive, result::ZipError};

use super::foreign;
use crate::theme::{
    error::Problem,
    folder::{Folder, RelativePath, THEME_FILE, Unpacked, read_within},
    limits::{self, Meter},
};

/// What every zip starts with.
pub(super) const ZIP_START: &[u8; 2] = b"PK";

type Files = BTreeMap<RelativePath, Vec<u8>>;

/// Whether a file is a zip, or is named like one. Errors about such a file should speak of zips.
pub(super) fn is_zip(path: &Path) -> bool {
    path.is_file() && File::open(path).is_ok_and(|file| starts_as_zip(file) || is_named_zip(path))
}

pub(super) fn is_named_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn starts_as_zip(mut file: impl Read) -> bool {
    let mut start = [0; 2];
    file.read_exact(&mut start).is_ok() && start == *ZIP_START
}

fn wrong(reason: impl Into<String>) -> Problem {
    Problem::unreadable("a zip", reason)
}

/// Why a file in a zip cannot be unpacked.
fn explain(error: ZipError, file: &RelativePath) -> Problem {
    let cause = match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            "needs a password"
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "is packed in an unusual way; unpack the zip and zip it again"
        }
        _ => "is damaged",
    };
    wrong(format!("\"{}\" in it {cause}", file.as_str()))
}

pub(super) fn open(zip: &Path) -> Result<Folder, Problem> {
    let file = File::open(zip)?;
    limits::BYTES.allow(file.metadata()?.len())?;
    theme_folder(unpack(BufReader::new(file))?, zip)
}

/// Unpacks a zip in memory. `shown` is the path to show in messages.
pub(super) fn open_bytes(zip: &[u8], shown: &Path) -> Result<Folder, Problem> {
    limits::BYTES.allow(zip.len() as u64)?;
    theme_folder(unpack(Cursor::new(zip))?, shown)
}

/// Finds the theme's folder in the unpacked files. People often zip the folder and not its
/// contents, and may put a note beside it.
fn theme_folder(files: Files, shown: &Path) -> Result<Folder, Problem> {
    let is_main = |name: &str| {
        [THEME_FILE, foreign::KDE_INDEX, foreign::PYSOL_INDEX].contains(&name)
            || (foreign::is_svg(name) && !name.contains('/'))
    };
    let paths = files.keys().map(RelativePath::as_str);
    let folders: BTreeSet<&str> =
        paths.clone().filter_map(|path| Some(path.split_once('/')?.0)).collect();
    let only = folders.first().filter(|_| folders.len() == 1 && !paths.clone().any(is_main));
    let Some(only) = only.map(|&only| only.to_owned()) else {
        return Ok(Folder::Memory { files: Unpacked(Arc::new(files)), shown: shown.into() });
    };
    let mut inner = Files::new();
    for (path, bytes) in files {
        if let Some((_, rest)) = path.as_str().split_once('/') {
            inner.insert(RelativePath::new(rest)?, bytes);
        }
    }
    theme_folder(inner, &shown.join(only))
}

/// Unpacks a zip. It refuses links, and paths that lead out of the zip.
fn unpack(mut zip: impl BufRead + Seek) -> Result<Files, Problem> {
    let reason = match zip.fill_buf()? {
        [] => "the file is empty",
        start if start.starts_with(ZIP_START) => "it is cut short or damaged",
        _ => "it is another kind of file",
    };
    let damaged = |_| wrong(reason);
    let mut archive = ZipArchive::new(zip).map_err(damaged)?;
    limits::FILES.allow(archive.len() as u64)?;

    // Check the sizes that the zip declares before unpacking anything.
    let (mut declared, mut wanted) = (Meter::new(limits::BYTES), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // Info-ZIP writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        // Windows leaves these beside downloads that are copied to Linux.
        if name.ends_with(":Zone.Identifier") {
            continue;
        }
        let path = RelativePath::new(name)?;
        if entry.is_symlink() {
            return Err(Problem::NotPlain(entry.name().to_owned()));
        }
        limits::FILE.allow(entry.size())?;
        declared.add(entry.size())?;
        let is_ignored =
            |part: &str| part.is_empty() || part.starts_with('.') || part == "__MACOSX";
        if !entry.is_dir() && !path.as_str().split('/').any(is_ignored) {
            wanted.push((index, path));
        }
    }

    let (mut files, mut unpacked) = (Files::new(), Meter::new(limits::BYTES));
    for (index, path) in wanted {
        let entry = archive.by_index(index).map_err(|error| explain(error, &path))?;
        let bytes = read_within(entry, limits::FILE).map_err(|problem| match problem {
            Problem::Io(_) => wrong(format!("\"{}\" in it is damaged", path.as_str())),
            other => other,
        })?;
        unpacked.add(bytes.len() as u64)?;
        if files.insert(path.clone(), bytes).is_some() {
            return Err(wrong(format!("it has \"{}\" twice", path.as_str())));
        }
    }
    Ok(files)
}
