//! Adds a theme to the player's folder: all of it or nothing, and never over another.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{
    Library, foreign,
    names::{is_name, name_for, own_name},
    place::{self, Place},
};
use crate::theme::{
    ThemeError,
    error::Problem,
    folder::{Folder, Inside, THEME_FILE},
    limits::{self, Meter},
    load::{Chain, Layer, Mix, load},
};

/// What to do if a theme with exactly the same files is already installed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfInstalled {
    Reuse,
    CopyAgain,
}

impl Library {
    /// Copies in a theme's folder or zip, a KDE or GNOME deck, or a PySolFC cardset, if it loads,
    /// and returns its name. Without a name it takes the source's, with a number if that is in
    /// use, unless the very same theme is already installed.
    pub(crate) fn install(&self, source: &Path, asked: Option<&str>) -> Result<String, ThemeError> {
        self.copy_in(source, asked, asked.map_or(IfInstalled::Reuse, |_| IfInstalled::CopyAgain))
    }

    /// Like [`Self::install`], but always makes a new theme. Scripts rely on that of `theme import`.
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
        let blame = |problem: Problem| problem.in_file(source);
        if !source.exists() {
            return Err(blame(Problem::NoSource));
        }
        let original = Place::Disk(foreign::whole_deck(source).into());
        let folder = original.unpacked()?;
        let stem = match asked {
            Some(name) => self.vacant(name)?.to_owned(),
            None if place::is_native(&folder) => own_name(source),
            None => name_for(source),
        };
        let name = self.numbered(&stem)?;
        let described = (!place::is_native(&folder)).then(|| foreign::describe(&folder, &stem));
        let described = described.transpose()?;
        let stage = self.stage()?;
        let copy = stage.path().join("theme");
        copy_all(&folder, &copy).map_err(blame)?;
        let staged = Folder::on_disk(&copy).map_err(blame)?.shown_as(&folder.show(""));
        let layer = match described {
            None => place::native(&name, staged.clone())?,
            Some((text, shown)) => {
                write_new(&copy, &Inside::new(THEME_FILE)?, text.as_bytes()).map_err(blame)?;
                Layer::new(&name, staged.clone(), text, shown, false)?
            }
        };
        // What was left out of the copy is only missing there, and the original can say why.
        self.try_out(layer).map_err(|error| {
            original.open(&name).and_then(|layer| self.try_out(layer)).err().unwrap_or(error)
        })?;
        if if_installed == IfInstalled::Reuse
            && let Some(twin) = self.twin_of(&staged)
        {
            return Ok(twin);
        }
        self.publish(&copy, &name)?;
        Ok(name)
    }

    /// Loads a theme that is not installed yet.
    pub(super) fn try_out(&self, theme: Layer) -> Result<(), ThemeError> {
        load(Mix::of(&self.extended(Chain(vec![theme]))?)).map(drop)
    }

    fn home(&self) -> Result<&Path, Problem> {
        self.folder().ok_or(Problem::NoHome)
    }

    pub(super) fn vacant<'a>(&self, name: &'a str) -> Result<&'a str, Problem> {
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
        let plain = self.vacant(name).ok().map(str::to_owned);
        let found = plain.or_else(|| names.find(|name| self.vacant(name).is_ok()));
        found.ok_or_else(|| Problem::Taken(name.to_owned()))
    }

    /// A hidden folder beside the themes, from which a rename is one step.
    pub(super) fn stage(&self) -> Result<TempDir, ThemeError> {
        let home = self.home()?;
        fs::create_dir_all(home)
            .and_then(|()| tempfile::Builder::new().prefix(".new-").tempdir_in(home))
            .map_err(|error| Problem::from(error).in_file(home))
    }

    pub(super) fn publish(&self, staged: &Path, name: &str) -> Result<PathBuf, ThemeError> {
        // If another program has just taken the name, the rename fails on its files.
        let target = self.home()?.join(self.vacant(name)?);
        fs::rename(staged, &target).map_err(|error| Problem::from(error).in_file(&target))?;
        Ok(target)
    }
}

/// A link within the folder becomes a copy of its file.
fn copy_all(folder: &Folder, copy: &Path) -> Result<(), Problem> {
    let mut size = Meter::new(limits::BYTES);
    fs::create_dir(copy)?;
    for file in folder.files()? {
        match folder.read(&file, limits::FILE) {
            // A dead link matters only if the theme names it, which loading will show.
            Err(Problem::NoFile(..)) => {}
            // So does a link to another deck's file. Debian's cardsets share their shadows that way.
            Err(Problem::LinksOutside(_)) if !place::is_native(folder) => {}
            bytes => {
                let bytes = bytes?;
                size.add(bytes.len() as u64)?;
                write_new(copy, &file, &bytes)?;
            }
        }
    }
    Ok(())
}

pub(super) fn write_new(folder: &Path, file: &Inside, bytes: &[u8]) -> Result<(), Problem> {
    let path = folder.join(file.as_str());
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| File::create_new(&path)?.write_all(bytes))
        .map_err(|error| Problem::CannotWrite(file.as_str().to_owned(), error.into()))
}
