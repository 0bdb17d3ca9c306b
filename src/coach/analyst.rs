//! The solver, as futures that work in slices.

use std::{
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use futures_lite::future::yield_now;

use crate::{
    rules::Board,
    solver::{Goal, Solver, Verdict},
};

/// About a millisecond of work.
const SLICE: u64 = 1000;

/// How hard the coach tries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The nodes that go into making a line short.
    pub shortening_nodes: u64,
    /// With no verdict after this many nodes, a hint waits no longer and gives a guess.
    #[cfg(feature = "app")]
    pub hint_nodes: u64,
    /// With no verdict after this many nodes, it is not known.
    pub limit: u64,
    /// In bytes.
    pub memory: usize,
}

impl Effort {
    pub const DESKTOP: Self = Self {
        shortening_nodes: 30_000,
        #[cfg(feature = "app")]
        hint_nodes: 1_000_000,
        limit: 8_000_000,
        memory: 256 << 20,
    };
    #[cfg(feature = "app")]
    pub const BROWSER: Self =
        Self { hint_nodes: 300_000, limit: 2_000_000, memory: 64 << 20, ..Self::DESKTOP };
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

    /// Gives what is known so far as soon as `is_wanted` fails.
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

    /// The work that the last verdict took.
    pub(super) fn nodes(&self) -> u64 {
        self.solver.nodes()
    }
}

/// Does one slice, and returns the result if that was the last.
pub(crate) fn run_slice<T>(study: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match study.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all of the slices now.
pub(crate) fn run_to_end<T>(study: impl Future<Output = T>) -> T {
    let mut study = pin!(study);
    loop {
        if let Some(result) = run_slice(study.as_mut()) {
            return result;
        }
    }
}
