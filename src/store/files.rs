//! Reads and writes documents so that no data is lost to a damaged file, a newer version or a
//! failing disk.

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
    /// How many of the notices have been given to the player.
    delivered: usize,
    to_repair: BTreeSet<File>,
}

/// What a reader does about a damaged file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    /// Change nothing, and repair the file later.
    ReadOnly,
    /// Set the file aside so that it can be written. The caller must hold the storage's lock.
    ForWriting,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, log: Mutex::default() }
    }

    /// Reads a document from its file, or else from its copy. If this returns an error, the file
    /// must not be written.
    pub(super) fn read<T: Document>(
        &self,
        file: File,
        access: Access,
    ) -> Result<Option<T>, Notice> {
        let keys = [file.key(), file.copy_key()];
        let first_bytes = self.storage.read(&keys[0], file.limit() + 1)?;
        let first = file.decode::<T>(first_bytes.as_deref());
        if first.is_ok() && access == Access::ReadOnly {
            return Ok(first.ok());
        }
        let copy_bytes = self.storage.read(&keys[1], file.limit() + 1)?;
        if first.is_ok() && copy_bytes == first_bytes {
            return Ok(first.ok());
        }
        let copy = file.decode::<T>(copy_bytes.as_deref());
        let problems = [first.as_ref().err().copied(), copy.as_ref().err().copied()];
        if problems.contains(&Some(Unusable::Newer)) {
            return Err(Notice::Newer);
        }
        let document = first.or(copy).ok();
        for (key, _) in keys.iter().zip(problems).filter(|pair| pair.1 == Some(Unusable::Damaged)) {
            let notice = if document.is_some() { Notice::Restored } else { Notice::Lost };
            self.notify(notice(file.subject()));
            match access {
                Access::ReadOnly => self.repair_later(file),
                Access::ForWriting => self.set_aside(key)?,
            }
        }
        Ok(document)
    }

    /// Reads a document without changing anything. One that is missing or cannot be used reads as
    /// empty.
    pub(super) fn read_or_default<T: Document>(&self, file: File) -> T {
        self.or_notify(self.read(file, Access::ReadOnly)).flatten().unwrap_or_default()
    }

    /// Writes a document and its copy. First read it with [`Access::ForWriting`], under the same
    /// lock.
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
    pub(super) fn repair<T: Document>(&self, file: File) -> Result<(), Notice> {
        self.read::<T>(file, Access::ForWriting)?.map_or(Ok(()), |good| self.write(file, &good))
    }

    pub(super) fn repair_later(&self, file: File) {
        self.log().to_repair.insert(file);
    }

    pub(super) fn needs_repair(&self) -> bool {
        !self.log().to_repair.is_empty()
    }

    pub(super) fn take_files_to_repair(&self) -> BTreeSet<File> {
        std::mem::take(&mut self.log().to_repair)
    }

    /// Returns the value, or records the error as a notice.
    pub(super) fn or_notify<T>(&self, result: Result<T, Notice>) -> Option<T> {
        result.map_err(|notice| self.notify(notice)).ok()
    }

    /// Records a notice, unless the player has already had one about the same problem.
    pub(super) fn notify(&self, notice: Notice) {
        let mut log = self.log();
        if !log.notices.iter().any(|earlier| earlier.covers(notice)) {
            log.notices.push(notice);
        }
    }

    pub(super) fn take_notices(&self) -> Vec<Notice> {
        let mut log = self.log();
        let added = log.notices[log.delivered..].to_vec();
        log.delivered = log.notices.len();
        added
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
