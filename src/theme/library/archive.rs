//! Unpacks a zip from a stranger.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use zip::ZipArchive;

use super::{entries, foreign, install::write_new};
use crate::theme::{
    error::Problem,
    folder::{Folder, Inside, THEME_FILE, read_within},
    limits::{self, Meter},
};

pub(super) fn is_zip(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"PK"
}

/// The theme's folder, which lasts as long as the temporary one.
pub(super) fn open(zip: &Path) -> Result<(Folder, TempDir), Problem> {
    let unpacked = TempDir::new()?;
    unpack(zip, unpacked.path())?;
    let inner = innermost(unpacked.path());
    let shown = zip.join(inner.strip_prefix(&unpacked).unwrap_or(Path::new("")));
    Ok((Folder::on_disk(&inner)?.shown_as(&shown), unpacked))
}

/// People zip a folder as often as its contents, and may put a note beside it.
fn innermost(folder: &Path) -> PathBuf {
    let inside = entries(folder);
    let is_main = |name: &str| {
        [THEME_FILE, foreign::KDE_INDEX, foreign::PYSOL_INDEX].contains(&name)
            || foreign::is_svg(name)
    };
    let folders: Vec<_> = inside.iter().filter(|entry| entry.1.is_dir()).collect();
    match *folders {
        [(_, only)] if !inside.iter().any(|entry| is_main(&entry.0)) => innermost(only),
        _ => folder.into(),
    }
}

/// Writes only plain files, and only within `folder`.
fn unpack(zip: &Path, folder: &Path) -> Result<(), Problem> {
    let damaged = |error| Problem::unreadable("a zip", error);
    let file = File::open(zip)?;
    limits::BYTES.allow(file.metadata()?.len())?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    limits::FILES.allow(archive.len() as u64)?;

    // What it says of itself is checked before anything is written.
    let (mut promised, mut wanted) = (Meter::new(limits::BYTES), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let path = Inside::new(entry.name())?;
        if entry.is_symlink() {
            return Err(Problem::NotPlain(entry.name().to_owned()));
        }
        limits::FILE.allow(entry.size())?;
        promised.add(entry.size())?;
        let is_litter = |part: &str| part.is_empty() || part.starts_with('.') || part == "__MACOSX";
        if !entry.is_dir() && !path.as_str().split('/').any(is_litter) {
            wanted.push((index, path));
        }
    }

    let mut unpacked = Meter::new(limits::BYTES);
    for (index, path) in wanted {
        let entry = archive.by_index(index).map_err(damaged)?;
        let bytes = read_within(entry, limits::FILE).map_err(|problem| match problem {
            Problem::Io(reason) => Problem::unreadable("a zip", reason),
            other => other,
        })?;
        unpacked.add(bytes.len() as u64)?;
        write_new(folder, &path, &bytes)?;
    }
    Ok(())
}
