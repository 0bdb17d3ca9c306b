//! Divides one memory limit among all the jobs, in equal shares.
//!
//! Most deals need one share. A hard deal waits until it can borrow several, so no verdict depends
//! on the number of jobs.

use std::{
    num::NonZeroUsize,
    ops::Range,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
};

use crate::solver::Solver;

/// Each further try at a deal has this many times the memory, so little work is done twice.
const GROWTH: usize = 4;

pub(super) struct Memory {
    bytes: usize,
    shares: usize,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// One solver for each free share. A solver keeps its tables, which saves making them again.
    idle: Vec<Solver>,
    /// The ticket numbers of the waiting jobs. They are served in order, so that small loans cannot
    /// starve a large one.
    queue: Range<u64>,
}

impl Memory {
    pub fn new(bytes: usize, jobs: NonZeroUsize) -> Self {
        let idle = (0..jobs.get()).map(|_| Solver::new(bytes / jobs)).collect();
        let state = Mutex::new(State { idle, queue: 0..0 });
        Self { bytes, shares: jobs.get(), state, changed: Condvar::new() }
    }

    /// Larger and larger loans, from one share to all. Drop each before asking for the next.
    pub fn loans(&self) -> impl Iterator<Item = Loan<'_>> {
        let more =
            |&shares: &usize| (shares < self.shares).then(|| self.shares.min(shares * GROWTH));
        std::iter::successors(Some(1), more).map(|shares| self.lend(shares))
    }

    fn lend(&self, shares: usize) -> Loan<'_> {
        let mut state = self.lock();
        let ticket = state.queue.end;
        state.queue.end += 1;
        let must_wait =
            |state: &mut State| state.queue.start != ticket || state.idle.len() < shares;
        state = self.changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        state.queue.start += 1;
        let rest = state.idle.len() - shares;
        let ready = state.idle.drain(rest..).next().filter(|_| shares == 1);
        self.wake(&state);
        drop(state);
        if ready.is_none() {
            release_freed_memory();
        }
        Loan { memory: self, shares, solver: ready.unwrap_or_else(|| self.solver(shares)) }
    }

    fn solver(&self, shares: usize) -> Solver {
        Solver::new((self.bytes as u128 * shares as u128 / self.shares as u128) as usize)
    }

    fn wake(&self, state: &State) {
        if !state.queue.is_empty() {
            self.changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some shares of the memory, which are returned when this is dropped.
pub(super) struct Loan<'a> {
    memory: &'a Memory,
    shares: usize,
    pub solver: Solver,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let Self { memory, shares, .. } = *self;
        let reusable =
            Some(std::mem::replace(&mut self.solver, Solver::new(0))).filter(|_| shares == 1);
        if reusable.is_none() {
            release_freed_memory();
        }
        let fresh = std::iter::repeat_with(|| memory.solver(1));
        let mut state = memory.lock();
        state.idle.extend(reusable.into_iter().chain(fresh).take(shares));
        memory.wake(&state);
    }
}

/// Returns freed memory to the system. glibc keeps what a thread has freed for that thread alone,
/// so without this, 64 jobs used over three times the limit.
fn release_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: It takes no pointer, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn loans_grow_to_the_whole_and_together_never_pass_it() {
        let (memory, lent) =
            (Memory::new(6000, NonZeroUsize::new(6).unwrap()), AtomicUsize::new(0));
        let borrow = |loan: Loan| {
            assert!(lent.fetch_add(loan.shares, SeqCst) + loan.shares <= 6);
            assert!(format!("{:?}", loan.solver).contains(&format!("memory: {}000,", loan.shares)));
            std::thread::yield_now();
            lent.fetch_sub(loan.shares, SeqCst);
            loan.shares
        };
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| {
                    (0..50).for_each(|_| assert!(memory.loans().map(borrow).eq([1, 4, 6])));
                });
            }
        });
    }
}
