//! Adds and removes zipped themes where there is no folder to install them in, as in a browser.

use std::{collections::btree_map::Entry, path::Path, sync::Arc};

use super::{Library, location::Location, names::own_name};
use crate::theme::ThemeError;

impl Library {
    /// Adds a zipped theme if it loads, and returns its name. The name is the file's, with a number
    /// added if that is in use. If an identical theme is already here, this returns that theme's
    /// name.
    pub(crate) fn add_zip(&self, file_name: &str, zip: Arc<[u8]>) -> Result<String, ThemeError> {
        let (stem, location) =
            (own_name(Path::new(file_name)), Location::Zip(zip.clone(), file_name.into()));
        self.check_loads(location.open(&stem)?)?;
        if let Some(identical) = self.find_identical(&location.unpacked()?) {
            return Ok(identical);
        }
        // Another thread may take a name just after it was found to be free.
        loop {
            let name = self.numbered(&stem)?;
            if let Entry::Vacant(free) = self.zips.lock().entry(name.clone()) {
                free.insert(zip);
                return Ok(name);
            }
        }
    }

    /// Adds a zip that [`Self::add_zip`] accepted in an earlier run, without checking it again.
    #[cfg(target_family = "wasm")]
    pub(crate) fn restore_zip(&self, name: String, zip: Arc<[u8]>) {
        self.zips.lock().insert(name, zip);
    }

    #[cfg(feature = "app")]
    pub(crate) fn remove_zip(&self, name: &str) {
        self.zips.lock().remove(name);
    }
}
