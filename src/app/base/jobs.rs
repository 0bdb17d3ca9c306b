//! Background work, which wakes the sleeping loop when it ends.

use std::{
    panic,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
};

use bevy::{prelude::*, tasks::TaskPool};

use super::sleep::LoopWaker;
use crate::coach::run_slice;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<LoopWaker>().clone();
    app.insert_resource(Jobs::on_threads(waker));
}

/// One slice of some work. It returns whether there is more to do.
pub type Slice = Box<dyn FnMut() -> bool + Send>;

/// What a job needs in order to start.
#[derive(Resource)]
pub struct Jobs {
    waker: LoopWaker,
    /// Calls a slice until it returns false. A platform without threads sets its own function here.
    pub repeat: fn(Slice),
}

impl Jobs {
    pub fn on_threads(waker: LoopWaker) -> Self {
        Self { waker, repeat: |mut slice| _ = std::thread::spawn(move || while slice() {}) }
    }
}

/// The work panicked. Third-party parsers read themes from unknown sources, and a bug in a parser
/// must not end the game.
pub struct Panicked;

pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

pub struct Job<T>(Arc<Mutex<Option<Result<T, Panicked>>>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(pool: &TaskPool, jobs: &Jobs, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (job, waker) = (Self(Arc::default()), jobs.waker.clone());
        let result = job.0.clone();
        // The result is stored before the loop is woken. A task's own result would come too late.
        let task = pool.spawn(async move {
            let outcome = catch_panic(work);
            *result.lock().expect("nothing panics under this lock") = Some(outcome);
            waker.wake();
        });
        task.detach();
        job
    }

    /// Polls a future, one slice at a time, until it is done or the job is dropped.
    pub fn in_slices(jobs: &Jobs, future: impl Future<Output = T> + Send + 'static) -> Self {
        let (job, waker, mut future) =
            (Self(Arc::default()), jobs.waker.clone(), Some(Box::pin(future)));
        let result = Arc::downgrade(&job.0);
        (jobs.repeat)(Box::new(move || {
            // A browser keeps this closure until its garbage collector runs. Taking the future out
            // frees the search's memory as soon as the job ends.
            let (Some(mut work), Some(result)) = (future.take(), result.upgrade()) else {
                return false;
            };
            let Some(outcome) = catch_panic(|| run_slice(work.as_mut())).transpose() else {
                future = Some(work);
                return true;
            };
            *result.lock().expect("nothing panics under this lock") = Some(outcome);
            waker.wake();
            false
        }));
        job
    }

    /// Takes the result, if the job has finished. Later calls return `None`.
    pub fn poll(&self) -> Option<Result<T, Panicked>> {
        self.0.lock().expect("nothing panics under this lock").take()
    }
}
