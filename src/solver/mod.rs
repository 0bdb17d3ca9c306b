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

pub(crate) mod boards;
mod cells;
mod choice;
mod general;
mod trim;
mod verdict;

use std::fmt;

use self::choice::{SearchChoice, WhenNoWin};
use self::general::Family;
pub use self::verdict::{Goal, Verdict};
use crate::rules::{Board, Rules};

/// Searches one position at a time, a little work on each call.
///
/// The same board, goal and total number of nodes give the same verdict on every platform, however
/// the nodes are divided between calls, unless the memory runs out. Another version of this crate
/// may find other wins.
pub struct Solver {
    memory: usize,
    engine: Engine,
    /// The general search to start if the tuned search finds no win. The tuned search never takes a
    /// card back from a foundation.
    fallback: Option<(Board, Family, Goal)>,
    /// Whether a position in which the tuned search finds no win is unwinnable.
    proves_losses: bool,
    /// The total number of nodes that `run` has been given since the start.
    allowed_nodes: u64,
    /// The nodes that the tuned search used before the general search replaced it.
    earlier_nodes: u64,
}

/// Only one search exists at a time, so that one memory limit covers the solver.
enum Engine {
    /// No search is running. This is all that is known without one.
    Idle(Verdict),
    Cells(Box<cells::Search>),
    General(Box<general::Search>),
}

impl Solver {
    /// One gibibyte.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver that takes up to `memory` bytes, as it needs them.
    pub fn new(memory: usize) -> Self {
        Self {
            memory,
            engine: Engine::Idle(Verdict::Unknown),
            fallback: None,
            proves_losses: true,
            allowed_nodes: 0,
            earlier_nodes: 0,
        }
    }

    /// Drops the search in progress, and begins one from any position of any game.
    pub fn start(&mut self, board: &Board, goal: Goal) {
        (self.allowed_nodes, self.earlier_nodes, self.fallback) = (0, 0, None);
        match choice::choose(board.rules()) {
            SearchChoice::Cells(when_no_win) => {
                if let WhenNoWin::SearchAgain(family) = when_no_win {
                    self.fallback = Some((*board, family, goal));
                }
                self.proves_losses = when_no_win == WhenNoWin::Unwinnable;
                self.start_cells(board, goal);
            }
            SearchChoice::General(family) => self.start_general(board, family, goal),
            SearchChoice::None => self.engine = Engine::Idle(verdict_without_search(board)),
        }
    }

    /// Whether the solver has a search for these rules.
    pub(crate) fn knows(rules: Rules) -> bool {
        choice::choose(rules) != SearchChoice::None
    }

    /// Whether the solver can prove that a position under these rules cannot be won.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn can_prove_losses(rules: Rules) -> bool {
        !matches!(
            choice::choose(rules),
            SearchChoice::None | SearchChoice::Cells(WhenNoWin::Unknown)
        )
    }

    /// Searches for about `nodes` more nodes.
    ///
    /// Returns whether it has finished: more work cannot change the verdict, or memory ran out.
    pub fn run(&mut self, nodes: u64) -> bool {
        self.allowed_nodes = self.allowed_nodes.saturating_add(nodes);
        match &mut self.engine {
            Engine::Idle(_) => true,
            Engine::General(search) => {
                search.run_to(self.allowed_nodes.saturating_sub(self.earlier_nodes))
            }
            Engine::Cells(search) => {
                let is_finished = search.run(nodes);
                let is_lost = |_: &mut _| is_finished && search.verdict() == Verdict::Unwinnable;
                let Some((board, family, goal)) = self.fallback.take_if(is_lost) else {
                    return is_finished;
                };
                self.earlier_nodes = search.nodes();
                self.start_general(&board, family, goal);
                self.run(0)
            }
        }
    }

    /// The best that is known so far. With [`Goal::Short`] the solution only gets shorter.
    pub fn verdict(&self) -> Verdict {
        match &self.engine {
            Engine::Idle(verdict) => verdict.clone(),
            Engine::General(search) => search.verdict(),
            Engine::Cells(search) => match search.verdict() {
                Verdict::Unwinnable if !self.proves_losses => Verdict::Unknown,
                verdict => verdict,
            },
        }
    }

    /// The work done since the start.
    pub fn nodes(&self) -> u64 {
        match &self.engine {
            Engine::Idle(_) => 0,
            Engine::Cells(search) => search.nodes(),
            Engine::General(search) => self.earlier_nodes + search.nodes(),
        }
    }

    /// Whether the search stopped because it ran out of memory. With more memory it might get
    /// further.
    pub fn is_out_of_memory(&self) -> bool {
        match &self.engine {
            Engine::Idle(_) => false,
            Engine::Cells(search) => search.is_out_of_memory(),
            Engine::General(search) => search.is_out_of_memory(),
        }
    }

    /// Whether a win has been found that is too long to return. A little more work will shorten it.
    pub(crate) fn is_trimming(&self) -> bool {
        match &self.engine {
            Engine::Idle(_) => false,
            Engine::Cells(search) => search.is_trimming(),
            Engine::General(search) => search.is_trimming(),
        }
    }

    /// Starts the tuned search. It never takes a card back, even if the rules allow that.
    fn start_cells(&mut self, board: &Board, goal: Goal) {
        if !matches!(self.engine, Engine::Cells(_)) {
            self.engine = Engine::Cells(Box::new(cells::Search::new(self.memory)));
        }
        if let Engine::Cells(search) = &mut self.engine {
            search.start(board, goal);
        }
    }

    fn start_general(&mut self, board: &Board, family: Family, goal: Goal) {
        self.engine =
            Engine::General(Box::new(general::Search::new(board, family, goal, self.memory)));
    }
}

/// A position that needs no more decisions is won, and one with no legal move is lost.
fn verdict_without_search(board: &Board) -> Verdict {
    match board.finish() {
        Some(moves) => Verdict::Winnable(moves),
        None if board.legal_moves().is_empty() => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Solver").field("memory", &self.memory).field("nodes", &self.nodes()))
            .finish_non_exhaustive()
    }
}
