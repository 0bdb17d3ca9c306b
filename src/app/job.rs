//! Work that is done off the frame, and wakes the loop when it ends.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
};

use bevy::tasks::TaskPool;

use super::{idle::Alarm, platform};
use crate::{
    coach::{Analyst, Effort, run_slice},
    rules::Board,
    solver::{Goal, Verdict},
};

/// The work panicked. Themes from strangers run through other people's parsers, and a bug in one
/// of those must not end the game.
pub(super) struct Panicked;

pub(super) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

pub(super) struct Job<T>(Arc<Mutex<Option<Result<T, Panicked>>>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(
        pool: &TaskPool,
        alarm: &Alarm,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let (job, alarm) = (Self(Arc::default()), alarm.clone());
        let result = job.0.clone();
        // The result is there before the alarm rings, which a task's own would not be.
        let task = pool.spawn(async move {
            let outcome = guarded(work);
            *result.lock().expect("nothing panics under this lock") = Some(outcome);
            alarm.ring();
        });
        task.detach();
        job
    }

    /// Works on a study slice by slice, until it is done or the job is dropped.
    pub fn in_slices(alarm: &Alarm, study: impl Future<Output = T> + Send + 'static) -> Self {
        let (job, alarm, mut study) = (Self(Arc::default()), alarm.clone(), Some(Box::pin(study)));
        let result = Arc::downgrade(&job.0);
        platform::repeat(move || {
            // A browser keeps this closure until its collector runs, so the memory is let go here.
            let (Some(mut work), Some(result)) = (study.take(), result.upgrade()) else {
                return false;
            };
            let Some(outcome) = guarded(|| run_slice(work.as_mut())).transpose() else {
                study = Some(work);
                return true;
            };
            *result.lock().expect("nothing panics under this lock") = Some(outcome);
            alarm.ring();
            false
        });
        job
    }

    /// The result, once.
    pub fn poll(&self) -> Option<Result<T, Panicked>> {
        self.0.lock().expect("nothing panics under this lock").take()
    }
}

impl Job<Verdict> {
    /// Looks for a short win.
    pub fn solve(alarm: &Alarm, board: Board, effort: Effort) -> Self {
        Self::in_slices(alarm, async move { Analyst::new(effort).solve(board, Goal::Short).await })
    }

    /// The verdict, once. A search that panicked has none to give.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.poll()?.unwrap_or(Verdict::Unknown))
    }
}
