//! Runs the solver as a future that does a slice of work each time it is polled.

use std::{
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use futures_lite::future::yield_now;

use crate::{
    rules::Board,
    solver::{Goal, Solver, Verdict},
};

/// The nodes in one slice, which take about a millisecond.
const SLICE: u64 = 1000;

/// How hard the coach tries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The nodes spent on making a solution shorter.
    pub shortening_nodes: u64,
    /// If there is no verdict after this many nodes, a hint stops waiting and gives a guess.
    #[cfg(feature = "app")]
    pub hint_nodes: u64,
    /// If there is no verdict after this many nodes, the search gives up.
    pub limit: u64,
    /// The solver's memory limit, in bytes.
    pub memory: usize,
}

impl Effort {
    pub const DESKTOP: Self = Self {
        shortening_nodes: 30_000,
        #[cfg(feature = "app")]
        hint_nodes: 250_000,
        limit: 8_000_000,
        memory: 256 << 20,
    };
    #[cfg(feature = "app")]
    pub const BROWSER: Self =
        Self { hint_nodes: 80_000, limit: 2_000_000, memory: 64 << 20, ..Self::DESKTOP };
}

pub(crate) struct Analyst {
    solver: Solver,
    pub(super) effort: Effort,
}

impl Analyst {
    pub fn new(effort: Effort) -> Self {
        Self { solver: Solver::new(effort.memory), effort }
    }

    pub async fn solve(&mut self, board: Board, goal: Goal) -> Verdict {
        self.solve_while(board, goal, || true).await
    }

    /// Solves a board, but stops and returns what is known as soon as `is_wanted` returns false.
    pub(super) async fn solve_while(
        &mut self,
        board: Board,
        goal: Goal,
        is_wanted: impl Fn() -> bool,
    ) -> Verdict {
        self.solver.start(&board, goal);
        loop {
            let is_over = self.solver.run(SLICE);
            yield_now().await;
            let nodes = self.solver.nodes();
            let is_at_limit = nodes >= self.effort.limit && !self.solver.is_trimming();
            let is_spent = is_over || is_at_limit || !is_wanted();
            if is_spent || nodes >= self.effort.shortening_nodes {
                let verdict = self.solver.verdict();
                if is_spent || verdict != Verdict::Unknown {
                    return verdict;
                }
            }
        }
    }

    /// The nodes that the last search used, plus the moves of its win. The moves tell apart the deals
    /// that are won at the first try.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn work(&self) -> u64 {
        let moves =
            if let Verdict::Winnable(moves) = self.solver.verdict() { moves.len() } else { 0 };
        self.solver.nodes() + moves as u64
    }
}

/// Polls a search once. Returns its result if it has finished.
pub(crate) fn run_slice<T>(search: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match search.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs a search until it finishes, on this thread.
pub(crate) fn run_to_end<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Some(result) = run_slice(search.as_mut()) {
            return result;
        }
    }
}
