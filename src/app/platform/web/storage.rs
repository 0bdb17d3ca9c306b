//! The desktop's files, in the browser's storage.

use std::{io, io::ErrorKind};

use wasm_bindgen::JsValue;

use super::page;
use crate::store::{Lock, Storage, names_within};

pub struct BrowserStorage;

fn explain(error: JsValue) -> io::Error {
    if page::is_full_error(&error) { ErrorKind::QuotaExceeded } else { ErrorKind::Other }.into()
}

impl Storage for BrowserStorage {
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut value = page::read_stored(key).map_err(explain)?.map(String::into_bytes);
        value.iter_mut().for_each(|bytes| bytes.truncate(limit));
        Ok(value)
    }

    fn write(&self, key: &str, value: &[u8]) -> io::Result<()> {
        // A browser always writes a value completely, and has little room for backups.
        if key.ends_with(".bak") {
            return Ok(());
        }
        page::write_stored(key, &String::from_utf8_lossy(value)).map_err(explain)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let value = self.read(key, usize::MAX)?.ok_or(ErrorKind::NotFound)?;
        self.write(new_key, &value)?;
        self.remove(key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        page::remove_stored(key).map_err(explain)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(names_within(folder, &page::stored_keys(folder).map_err(explain)?))
    }

    /// Only the tab that has the focus saves, and it reads and writes within one task.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }
}
