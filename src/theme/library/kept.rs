//! Zipped themes that are held in memory, where there is no folder to install them in.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Library, Origin, install::own_name, place::Place};
use crate::theme::ThemeError;

/// Zips by the names of their themes. Clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct KeptPlace(Arc<Mutex<BTreeMap<String, Arc<[u8]>>>>);

impl KeptPlace {
    fn zips(&self) -> MutexGuard<'_, BTreeMap<String, Arc<[u8]>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn places(&self) -> Vec<(String, Origin, Place)> {
        let place = |(name, zip): (&String, &Arc<[u8]>)| {
            (name.clone(), Origin::Player, Place::Zip(zip.clone(), format!("{name}.zip").into()))
        };
        self.zips().iter().map(place).collect()
    }
}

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
            if let Entry::Vacant(free) = self.kept.zips().entry(name.clone()) {
                free.insert(zip);
                return Ok(name);
            }
        }
    }

    /// Takes back a zip that [`Self::add_zip`] has accepted before.
    #[cfg(target_family = "wasm")]
    pub(crate) fn restore_zip(&self, name: String, zip: Arc<[u8]>) {
        self.kept.zips().insert(name, zip);
    }

    pub(crate) fn remove_zip(&self, name: &str) {
        self.kept.zips().remove(name);
    }
}
