//! Zipped themes that are held in memory, where there is no folder to install them in.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Library, Origin, install::own_name, place::Place};
use crate::theme::{
    ThemeError,
    load::{Chain, Mix, load},
};

/// Zips by the names of their themes. Clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct Kept(Arc<Mutex<BTreeMap<String, Arc<[u8]>>>>);

impl Kept {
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
    /// Takes in a zipped theme, if it loads, and returns its name. A newer zip of a theme that is
    /// kept replaces it, as its author has no folder to edit.
    pub(crate) fn add_zip(&self, file_name: &str, zip: Arc<[u8]>) -> Result<String, ThemeError> {
        let name = own_name(Path::new(file_name));
        let name = Self { kept: Kept::default(), ..self.clone() }.numbered(&name)?;
        // It is tried without its older self, which it could otherwise extend.
        let mut trial = self.clone();
        trial.kept = Kept(Arc::new(Mutex::new(self.kept.zips().clone())));
        trial.kept.zips().remove(&name);
        let layer = Place::Zip(zip.clone(), file_name.into()).open(&name)?;
        load(Mix::of(&trial.extended(Chain(vec![layer]))?))?;
        self.restore_zip(name.clone(), zip);
        Ok(name)
    }

    /// Takes back a zip that [`Self::add_zip`] has accepted before.
    pub(crate) fn restore_zip(&self, name: String, zip: Arc<[u8]>) {
        self.kept.zips().insert(name, zip);
    }

    pub(crate) fn remove_zip(&self, name: &str) {
        self.kept.zips().remove(name);
    }
}
