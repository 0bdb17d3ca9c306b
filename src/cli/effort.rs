//! The flags that say what a search is after and what it may spend, and the loop that obeys them.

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
/// The work between looks at the clock.
const SLICE: u64 = 1000;
/// With no time limit, `--short` stops here once it has a win, so that every machine agrees.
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
    /// In bytes.
    pub fn memory(self) -> usize {
        self.memory.saturating_mul(MEGABYTE)
    }

    /// What is left for another try with more memory, if the search just made calls for one.
    pub fn left_after(self, solver: &Solver, spent: Duration) -> Option<Self> {
        // In what is left of a time limit, a new search might not even match the win in hand.
        let is_worth_it = solver.is_out_of_memory()
            && (self.time_limit.is_none() || solver.verdict() == Verdict::Unknown);
        let time_limit = self.time_limit.map(|limit| limit.saturating_sub(spent));
        is_worth_it.then_some(Self { time_limit, ..self })
    }

    /// Searches until the limits are reached, or `is_wanted`, asked between slices, says no.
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

    fn is_spent(self, solver: &Solver, started: Instant) -> bool {
        match self.time_limit {
            // A win that was found in time is worth the moment that it takes to trim it.
            _ if solver.is_trimming() => false,
            Some(limit) => started.elapsed() >= limit,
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
