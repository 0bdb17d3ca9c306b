//! Adds a theme to the player's folder. It installs all of the theme or nothing, and never
//! overwrites another.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{
    Library, foreign,
    location::{self, Location},
    names::{is_name, name_for, own_name},
};
use crate::theme::{
    ThemeError,
    error::Problem,
    folder::{Folder, RelativePath, THEME_FILE},
    limits::{self, Meter},
    load::{Chain, Layer, ThemeParts, load},
};

/// What to do if a theme with exactly the same files is already installed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfInstalled {
    #[cfg(any(test, feature = "app"))]
    Reuse,
    CopyAgain,
}

impl Library {
    /// Installs a theme's folder or zip, a KDE or GNOME deck, or a PySolFC cardset, if it loads,
    /// and returns its name.
    ///
    /// If no name is asked for, the name is the source's, with a number added if that is in use. In
    /// that case an identical theme that is already installed is reused.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn install(&self, source: &Path, asked: Option<&str>) -> Result<String, ThemeError> {
        self.copy_in(source, asked, asked.map_or(IfInstalled::Reuse, |_| IfInstalled::CopyAgain))
    }

    /// Like `install`, but always makes a new theme. Scripts rely on `theme import` doing so.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn install_copy(
        &self,
        source: &Path,
        asked: Option<&str>,
    ) -> Result<String, ThemeError> {
        self.copy_in(source, asked, IfInstalled::CopyAgain)
    }

    fn copy_in(
        &self,
        source: &Path,
        asked: Option<&str>,
        if_installed: IfInstalled,
    ) -> Result<String, ThemeError> {
        let in_file = |problem: Problem| problem.in_file(source);
        if !source.exists() {
            return Err(in_file(Problem::NoSource));
        }
        let original = Location::Disk(foreign::whole_deck(source).into());
        let folder = original.unpacked()?;
        let stem = match asked {
            Some(name) => self.check_name_is_free(name)?.to_owned(),
            None if location::is_native(&folder) => own_name(source),
            None => name_for(source),
        };
        let name = self.numbered(&stem)?;
        let described = (!location::is_native(&folder)).then(|| foreign::describe(&folder, &stem));
        let described = described.transpose()?;
        let staging_folder = self.staging_folder()?;
        let copy = staging_folder.path().join("theme");
        copy_all(&folder, &copy).map_err(in_file)?;
        let staged = Folder::on_disk(&copy).map_err(in_file)?.shown_as(&folder.show(""));
        let layer = match described {
            None => location::native(&name, staged.clone())?,
            Some((text, shown)) => {
                write_new(&copy, &RelativePath::new(THEME_FILE)?, text.as_bytes())
                    .map_err(in_file)?;
                Layer::new(&name, staged.clone(), text, shown, false)?
            }
        };
        // A file that was not copied only shows as missing in the copy. Loading the original gives
        // the real reason.
        self.check_loads(layer).map_err(|error| {
            original.open(&name).and_then(|layer| self.check_loads(layer)).err().unwrap_or(error)
        })?;
        if if_installed != IfInstalled::CopyAgain
            && let Some(identical) = self.find_identical(&staged)
        {
            return Ok(identical);
        }
        self.publish(&copy, &name)?;
        Ok(name)
    }

    /// Checks that a theme which is not installed yet can be loaded.
    pub(super) fn check_loads(&self, theme: Layer) -> Result<(), ThemeError> {
        load(ThemeParts::of(&self.extended(Chain(vec![theme]))?)).map(drop)
    }

    fn home(&self) -> Result<&Path, Problem> {
        self.folder().ok_or(Problem::NoHome)
    }

    pub(super) fn check_name_is_free<'a>(&self, name: &'a str) -> Result<&'a str, Problem> {
        if !is_name(name) {
            return Err(Problem::BadName(name.to_owned()));
        }
        if self.named(name).is_some()
            || self.folder().is_some_and(|home| home.join(name).symlink_metadata().is_ok())
        {
            return Err(Problem::Taken(name.to_owned()));
        }
        Ok(name)
    }

    pub(super) fn numbered(&self, name: &str) -> Result<String, Problem> {
        let mut names = (2..1000).map(|number| format!("{name}-{number}"));
        let plain = self.check_name_is_free(name).ok().map(str::to_owned);
        let found = plain.or_else(|| names.find(|name| self.check_name_is_free(name).is_ok()));
        found.ok_or_else(|| Problem::Taken(name.to_owned()))
    }

    /// Makes a hidden temporary folder beside the themes, so that one atomic rename can install a
    /// theme.
    pub(super) fn staging_folder(&self) -> Result<TempDir, ThemeError> {
        let home = self.home()?;
        fs::create_dir_all(home)
            .and_then(|()| tempfile::Builder::new().prefix(".new-").tempdir_in(home))
            .map_err(|error| Problem::from(error).in_file(home))
    }

    pub(super) fn publish(&self, staged: &Path, name: &str) -> Result<PathBuf, ThemeError> {
        // If another program has just taken the name, the rename fails because that folder is not
        // empty.
        let target = self.home()?.join(self.check_name_is_free(name)?);
        fs::rename(staged, &target).map_err(|error| Problem::from(error).in_file(&target))?;
        Ok(target)
    }
}

/// Copies a folder's files. A link to a file within the folder becomes a copy of that file.
fn copy_all(folder: &Folder, copy: &Path) -> Result<(), Problem> {
    let mut size = Meter::new(limits::BYTES);
    fs::create_dir(copy)?;
    for file in folder.files()? {
        match folder.read(&file, limits::FILE) {
            // A broken link matters only if the theme uses it, and loading will report that.
            Err(Problem::NoFile(..)) => {}
            // The same goes for a link to another deck's file. Debian's cardsets share their
            // shadows that way.
            Err(Problem::LinksOutside(_)) if !location::is_native(folder) => {}
            bytes => {
                let bytes = bytes?;
                size.add(bytes.len() as u64)?;
                write_new(copy, &file, &bytes)?;
            }
        }
    }
    Ok(())
}

pub(super) fn write_new(folder: &Path, file: &RelativePath, bytes: &[u8]) -> Result<(), Problem> {
    let path = folder.join(file.as_str());
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| File::create_new(&path)?.write_all(bytes))
        .map_err(|error| Problem::CannotWrite(file.as_str().to_owned(), error.into()))
}
