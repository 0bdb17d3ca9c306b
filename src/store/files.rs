//! Reading and writing documents so that damage, a newer version or a bad disk costs nothing.

use std::{
    collections::BTreeSet,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    Notice, Storage,
    file::{Document, File, Unusable},
};

/// Storage that holds each document twice.
pub(super) struct Files {
    pub storage: Box<dyn Storage>,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    notices: Vec<Notice>,
    /// How many of the notices the player has had.
    told: usize,
    to_mend: BTreeSet<File>,
}

/// What a reader does about a damaged file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    /// Changes nothing, and leaves the mending for later.
    Look,
    /// Sets it aside, to make way for a write. It needs the storage's lock.
    Edit,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, log: Mutex::default() }
    }

    /// A document from its file, or else from its copy. After an error it must not be written.
    pub(super) fn read<T: Document>(
        &self,
        file: File,
        access: Access,
    ) -> Result<Option<T>, Notice> {
        let keys = [file.key(), file.copy_key()];
        let first_bytes = self.storage.read(&keys[0], file.limit() + 1)?;
        let first = file.decode::<T>(first_bytes.as_deref());
        if first.is_ok() && access == Access::Look {
            return Ok(first.ok());
        }
        let copy_bytes = self.storage.read(&keys[1], file.limit() + 1)?;
        if first.is_ok() && copy_bytes == first_bytes {
            return Ok(first.ok());
        }
        let copy = file.decode::<T>(copy_bytes.as_deref());
        let faults = [first.as_ref().err().copied(), copy.as_ref().err().copied()];
        if faults.contains(&Some(Unusable::Newer)) {
            return Err(Notice::Newer);
        }
        let document = first.or(copy).ok();
        for (key, _) in keys.iter().zip(faults).filter(|pair| pair.1 == Some(Unusable::Damaged)) {
            let notice = if document.is_some() { Notice::Restored } else { Notice::Lost };
            self.tell(notice(file.subject()));
            match access {
                Access::Look => self.mend_later(file),
                Access::Edit => self.set_aside(key)?,
            }
        }
        Ok(document)
    }

    /// Follows a read with [`Access::Edit`], under the same lock.
    pub(super) fn write(&self, file: File, document: &impl Document) -> Result<(), Notice> {
        let text = file.encode(document)?;
        self.storage.write(&file.key(), text.as_bytes())?;
        Ok(self.storage.write(&file.copy_key(), text.as_bytes())?)
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn remove(&self, file: File) -> Result<(), Notice> {
        self.storage.remove(&file.copy_key())?;
        Ok(self.storage.remove(&file.key())?)
    }

    /// Sets a damaged file aside, and puts its good copy in its place.
    pub(super) fn mend<T: Document>(&self, file: File) -> Result<(), Notice> {
        self.read::<T>(file, Access::Edit)?.map_or(Ok(()), |good| self.write(file, &good))
    }

    pub(super) fn mend_later(&self, file: File) {
        self.log().to_mend.insert(file);
    }

    pub(super) fn needs_mending(&self) -> bool {
        !self.log().to_mend.is_empty()
    }

    pub(super) fn take_files_to_mend(&self) -> BTreeSet<File> {
        std::mem::take(&mut self.log().to_mend)
    }

    /// Turns a failure into a notice.
    pub(super) fn or_tell<T>(&self, result: Result<T, Notice>) -> Option<T> {
        result.map_err(|notice| self.tell(notice)).ok()
    }

    /// The player hears of each trouble once.
    pub(super) fn tell(&self, notice: Notice) {
        let mut log = self.log();
        if !log.notices.iter().any(|earlier| earlier.covers(notice)) {
            log.notices.push(notice);
        }
    }

    pub(super) fn take_notices(&self) -> Vec<Notice> {
        let mut log = self.log();
        let news = log.notices[log.told..].to_vec();
        log.told = log.notices.len();
        news
    }

    fn set_aside(&self, key: &str) -> io::Result<()> {
        for number in 1..=u16::MAX {
            let aside = format!("{key}.damaged-{number}");
            if self.storage.read(&aside, 0)?.is_none() {
                return self.storage.rename(key, &aside);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
