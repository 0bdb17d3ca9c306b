//! The flags that set a search's goal and its limits, and the loop that applies them.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use clap::Args;

use crate::{
    rules::Board,
    solver::{Goal, Solver, Verdict},
};

const MEGABYTE: usize = 1 << 20;
/// The number of nodes between checks of the clock.
const SLICE: u64 = 1000;
/// With no time limit, `--short` stops after this many nodes if it has a win. So every machine
/// gives the same result.
const SHORT_NODES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Effort {
    /// Go on looking for a win in fewer moves, until the time limit or for about a second
    #[arg(long)]
    pub short: bool,
    /// Stop searching a position after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = read_seconds)]
    time_limit: Option<Duration>,
    /// The most memory to search with, in all
    #[arg(long, value_name = "MB", allow_negative_numbers = true, value_parser = read_megabytes)]
    #[arg(default_value_t = Solver::DEFAULT_MEMORY / MEGABYTE)]
    memory: usize,
}

impl Effort {
    /// The memory limit, in bytes.
    pub fn memory(self) -> usize {
        self.memory.saturating_mul(MEGABYTE)
    }

    /// The effort that is left for another try with more memory, or `None` if another try would not
    /// help.
    pub fn left_after(self, solver: &Solver, spent: Duration) -> Option<Self> {
        // With a time limit, keep a win that was found. A new search might not match it in the time
        // that is left.
        let is_worth_it = solver.is_out_of_memory()
            && (self.time_limit.is_none() || solver.verdict() == Verdict::Unknown);
        let time_limit = self.time_limit.map(|limit| limit.saturating_sub(spent));
        is_worth_it.then_some(Self { time_limit, ..self })
    }

    /// Searches until a limit is reached, or until `is_wanted` returns false. That is called
    /// between slices.
    pub fn search(
        self,
        solver: &mut Solver,
        board: &Board,
        mut is_wanted: impl FnMut() -> bool,
    ) -> Verdict {
        let started = Instant::now();
        solver.start(board, if self.short { Goal::Short } else { Goal::Any });
        while !solver.run(SLICE) && !self.is_spent(solver, started) && is_wanted() {}
        solver.verdict()
    }

    pub fn is_out_of_time(self, started: Instant) -> bool {
        self.time_limit.is_some_and(|limit| started.elapsed() >= limit)
    }

    fn is_spent(self, solver: &Solver, started: Instant) -> bool {
        match self.time_limit {
            // If a win was found in time, finish trimming it. That takes only a moment.
            _ if solver.is_trimming() => false,
            Some(_) => self.is_out_of_time(started),
            None => {
                self.short && solver.nodes() >= SHORT_NODES && solver.verdict() != Verdict::Unknown
            }
        }
    }
}

fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time limit is a number of seconds, such as 0.25 or 10")
}

fn read_megabytes(text: &str) -> Result<usize, &'static str> {
    let megabytes = text.parse().map(NonZeroUsize::get);
    megabytes.map_err(|_| "memory is a whole number of megabytes, from 1")
}
