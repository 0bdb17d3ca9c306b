//! The interface to where the bytes are kept, which a folder and a browser's storage both
//! implement.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Keeps other windows from writing until it is dropped.
pub(crate) type Lock = Box<dyn Any>;

/// Values under keys such as `games/freecell/table.ron`.
pub(crate) trait Storage: Send + Sync {
    /// At most `limit` bytes of a value, or `None` if the key has none.
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a value. After a failure or a crash, the key holds either the whole old value or
    /// the whole new one.
    fn write(&self, key: &str, value: &[u8]) -> io::Result<()>;

    /// Moves a value to an unused key.
    fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;

    /// Removes a value, if there is one.
    #[cfg(any(test, feature = "app"))]
    fn remove(&self, key: &str) -> io::Result<()>;

    /// The names that follow `folder/` in keys, up to the next `/`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Waits for any other window to finish writing. Every change is made under this lock.
    fn lock(&self) -> io::Result<Lock>;
}

/// [`Storage::list`], for storage that is one flat set of keys.
pub(crate) fn names_within<'a>(
    folder: &str,
    keys: impl IntoIterator<Item = &'a String>,
) -> Vec<String> {
    let inside = keys.into_iter().filter_map(|key| key.strip_prefix(folder)?.strip_prefix('/'));
    let names: BTreeSet<&str> = inside.filter_map(|rest| rest.split('/').next()).collect();
    names.into_iter().map(str::to_owned).collect()
}

/// Storage that lasts as long as the process. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    pub(crate) fn contents(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().get(key).map(|value| value[..value.len().min(limit)].to_vec()))
    }

    fn write(&self, key: &str, value: &[u8]) -> io::Result<()> {
        self.contents().insert(key.to_owned(), value.to_vec());
        Ok(())
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let value = self.contents().remove(key).ok_or(io::ErrorKind::NotFound)?;
        self.write(new_key, &value)
    }

    #[cfg(any(test, feature = "app"))]
    fn remove(&self, key: &str) -> io::Result<()> {
        self.contents().remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(names_within(folder, self.contents().keys()))
    }

    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }
}
