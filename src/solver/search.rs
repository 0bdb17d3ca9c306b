//! What every search offers to the solver.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::Verdict;

/// Plain data. The public [`Solver`](super::Solver) has these traits, so all that it holds needs them.
pub trait Plain: Send + Sync + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe> Plain for T {}

pub trait Resumable: Plain {
    /// Works until the nodes since the start reach `total`. Returns whether it has finished.
    fn run_to(&mut self, total: u64) -> bool;

    fn verdict(&self) -> Verdict;

    fn nodes(&self) -> u64;

    fn is_out_of_memory(&self) -> bool;

    /// Whether it has found a win that it must shorten before it gives a verdict.
    fn is_trimming(&self) -> bool {
        false
    }
}
