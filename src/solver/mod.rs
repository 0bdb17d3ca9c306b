//! A resumable search within a budget of work and memory. No Bevy, threads, clock or I/O.
//!
//! ```
//! use freecell::rules::{Board, DealNumber, Rules};
//! use freecell::solver::{Goal, Solver, Verdict};
//!
//! let mut board = Board::deal(Rules::default(), DealNumber::new(617)?);
//! let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
//! solver.start(&board, Goal::Any);
//! while !solver.run(1000) {}
//!
//! if let Verdict::Winnable(moves) = solver.verdict() {
//!     moves.into_iter().try_for_each(|next| board.play(next))?;
//!     assert!(board.is_won());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
pub(crate) mod boards;
mod cells;
mod choice;
mod clearing;
mod ending;
#[cfg(test)]
pub(crate) mod fitting;
mod frontier;
mod general;
mod judge;
mod klondike;
mod search;
mod seen;
#[cfg(test)]
mod tests;
mod tree;
mod trim;
mod verdict;

use std::fmt;

pub use self::verdict::{Goal, Verdict};
use self::{
    choice::{SearchChoice, SearchKind},
    search::Resumable,
};
pub(crate) use self::{
    general::{Plan, Planner, Preference},
    judge::Judge,
};
use crate::rules::Board;

/// Searches one position at a time, a little work on each call.
///
/// The same board, goal and total number of nodes give the same verdict on every platform, however
/// the nodes are divided between calls, unless the memory runs out. Another version of this crate
/// may find other wins.
pub struct Solver {
    memory: usize,
    engine: Engine,
    /// The search to start if the one for games with cells finds no win. That one never takes a card
    /// back from a foundation.
    fallback: Option<(Board, SearchKind, Goal)>,
    /// The total number of nodes that `run` has been given since the start.
    allowed_nodes: u64,
    /// The nodes that were used before the fallback began.
    earlier_nodes: u64,
}

/// Only one search exists at a time, so that one memory limit covers the solver.
enum Engine {
    Idle,
    Cells(Box<cells::Search>),
    Other(Box<dyn Resumable>),
}

impl Solver {
    /// One gibibyte.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver that takes up to `memory` bytes, as it needs them.
    pub fn new(memory: usize) -> Self {
        Self { memory, engine: Engine::Idle, fallback: None, allowed_nodes: 0, earlier_nodes: 0 }
    }

    /// Drops the search in progress, and begins one from any position of any game.
    pub fn start(&mut self, board: &Board, goal: Goal) {
        (self.allowed_nodes, self.earlier_nodes, self.fallback) = (0, 0, None);
        match choice::choose(board.rules()) {
            SearchChoice::Cells { fallback } => {
                self.fallback = fallback.map(|kind| (*board, kind, goal));
                self.start_cells(board, goal);
            }
            SearchChoice::Other(kind) => self.start_other(board, kind, goal),
        }
    }

    /// Searches for about `nodes` more nodes.
    ///
    /// Returns whether it has finished: more work cannot change the verdict, or memory ran out.
    pub fn run(&mut self, nodes: u64) -> bool {
        self.allowed_nodes = self.allowed_nodes.saturating_add(nodes);
        match &mut self.engine {
            Engine::Idle => true,
            Engine::Other(search) => {
                search.run_to(self.allowed_nodes.saturating_sub(self.earlier_nodes))
            }
            Engine::Cells(search) => {
                let is_finished = search.run(nodes);
                let is_lost = |_: &mut _| is_finished && search.verdict() == Verdict::Unwinnable;
                let Some((board, kind, goal)) = self.fallback.take_if(is_lost) else {
                    return is_finished;
                };
                self.earlier_nodes = search.nodes();
                self.start_other(&board, kind, goal);
                self.run(0)
            }
        }
    }

    /// The best that is known so far. With [`Goal::Short`] the solution only gets shorter.
    pub fn verdict(&self) -> Verdict {
        match &self.engine {
            Engine::Idle => Verdict::Unknown,
            Engine::Other(search) => search.verdict(),
            Engine::Cells(search) => search.verdict(),
        }
    }

    /// The work done since the start.
    pub fn nodes(&self) -> u64 {
        match &self.engine {
            Engine::Idle => 0,
            Engine::Cells(search) => search.nodes(),
            Engine::Other(search) => self.earlier_nodes + search.nodes(),
        }
    }

    /// Whether the search stopped because it ran out of memory. With more memory it might get
    /// further.
    pub fn is_out_of_memory(&self) -> bool {
        match &self.engine {
            Engine::Idle => false,
            Engine::Cells(search) => search.is_out_of_memory(),
            Engine::Other(search) => search.is_out_of_memory(),
        }
    }

    /// Whether a win has been found that is too long to return. A little more work will shorten it.
    pub(crate) fn is_trimming(&self) -> bool {
        match &self.engine {
            Engine::Idle => false,
            Engine::Cells(search) => search.is_trimming(),
            Engine::Other(search) => search.is_trimming(),
        }
    }

    /// Starts the search for games with cells. It never takes a card back, even if the rules allow that.
    fn start_cells(&mut self, board: &Board, goal: Goal) {
        if !matches!(self.engine, Engine::Cells(_)) {
            self.engine = Engine::Cells(Box::new(cells::Search::new(self.memory)));
        }
        if let Engine::Cells(search) = &mut self.engine {
            search.start(board, goal);
        }
    }

    fn start_other(&mut self, board: &Board, kind: SearchKind, goal: Goal) {
        // The last search gives its memory back first.
        self.engine = Engine::Idle;
        self.engine = Engine::Other(kind.start(board, goal, self.memory));
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Solver").field("memory", &self.memory).field("nodes", &self.nodes()))
            .finish_non_exhaustive()
    }
}
