//! A value that a screen reads from storage without holding up a frame.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use crate::app::{base::jobs::Job, ui::view::View};

/// Clones share the work and its result. The work stops when the last clone is dropped.
#[derive(Default)]
pub struct InBackground<T>(Arc<(OnceLock<Job<T>>, OnceLock<T>)>);

impl<T: Default + Send + 'static> InBackground<T> {
    /// The value, if it has been read. The first call starts the work, which wakes the loop when it
    /// ends.
    pub fn get<F>(&self, view: &View, read: impl FnOnce() -> F) -> Option<&T>
    where
        F: Future<Output = T> + Send + 'static,
    {
        let (job, value) = &*self.0;
        match job.get_or_init(|| Job::in_slices(view.get(), read())).poll() {
            Some(result) => Some(value.get_or_init(|| result.unwrap_or_default())),
            None => value.get(),
        }
    }
}

impl<T> Clone for InBackground<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> fmt::Debug for InBackground<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("InBackground")
    }
}
