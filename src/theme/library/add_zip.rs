//! Adds and removes zipped themes where there is no folder to install them in, as in a browser.

use std::{collections::btree_map::Entry, path::Path, sync::Arc};

use super::{Library, names::own_name, place::Place};
use crate::theme::ThemeError;

impl Library {
    /// Takes in a zipped theme, if it loads, and returns its name. That is the file's, with a
    /// number if it is in use, unless the very same theme is already kept.
    pub(crate) fn add_zip(&self, file_name: &str, zip: Arc<[u8]>) -> Result<String, ThemeError> {
        let (stem, place) =
            (own_name(Path::new(file_name)), Place::Zip(zip.clone(), file_name.into()));
        self.try_out(place.open(&stem)?)?;
        if let Some(twin) = self.twin_of(&place.unpacked()?) {
            return Ok(twin);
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

    /// Takes back a zip that [`Self::add_zip`] has accepted before.
    #[cfg(target_family = "wasm")]
    pub(crate) fn restore_zip(&self, name: String, zip: Arc<[u8]>) {
        self.zips.lock().insert(name, zip);
    }

    #[cfg(feature = "app")]
    pub(crate) fn remove_zip(&self, name: &str) {
        self.zips.lock().remove(name);
    }
}
