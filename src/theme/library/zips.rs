//! Zipped themes that are held in memory.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::location::Location;

/// Zips by the names of their themes. Clones share them.
#[derive(Clone, Debug, Default)]
pub(super) struct Zips(Arc<Mutex<BTreeMap<String, Arc<[u8]>>>>);

impl Zips {
    pub(super) fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Arc<[u8]>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn locations(&self) -> Vec<(String, Location)> {
        let location = |(name, zip): (&String, &Arc<[u8]>)| {
            (name.clone(), Location::Zip(zip.clone(), format!("{name}.zip").into()))
        };
        self.lock().iter().map(location).collect()
    }
}
