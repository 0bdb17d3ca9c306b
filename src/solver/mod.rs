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

mod cells;
mod general;

use crate::rules::{Board, Move, Variant};

/// What kind of solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The first that turns up.
    Any,
    /// Any at first, and then ones with a lower and lower move count.
    Short,
}

/// What is known about a position. In Klondike the solver sees the hidden cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves win. They include every draw and every move home.
    Winnable(Vec<Move>),
    /// A complete search found no win.
    Unwinnable,
    /// The search has not finished, or ran out of memory.
    Unknown,
}

/// Searches one position at a time, in slices of work.
///
/// The same board, goal and total of nodes give the same verdict on every platform, however the
/// nodes are sliced, unless the memory runs out.
pub struct Solver {
    memory: usize,
    engine: Engine,
    /// The position, while the tuned search is trying to win it without the take-back it allows.
    fallback: Option<(Board, Goal)>,
    /// What the tuned search spent before it gave way.
    earlier_nodes: u64,
}

/// Only one search exists at a time, so that one cap covers the memory.
enum Engine {
    Idle,
    Cells(Box<cells::Search>),
    General(Box<general::Search>),
}

impl Solver {
    /// One gibibyte.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A solver that takes up to `memory` bytes as it needs them, and reuses them between starts.
    pub fn new(memory: usize) -> Self {
        Self { memory, engine: Engine::Idle, fallback: None, earlier_nodes: 0 }
    }

    /// Drops the search in progress, and begins one from any position of any game.
    pub fn start(&mut self, board: &Board, goal: Goal) {
        use Variant::{BakersGame, EightOff, FreeCell, Seahaven};
        self.earlier_nodes = 0;
        self.fallback = None;
        if matches!(board.rules().variant(), FreeCell | BakersGame | EightOff | Seahaven) {
            self.fallback = board.rules().take_back().then_some((*board, goal));
            self.start_cells(board, goal);
        } else {
            self.start_general(board, goal);
        }
    }

    /// Searches for up to `nodes` more nodes, each about a microsecond of work or less.
    ///
    /// Returns whether it has finished: more work cannot change the verdict, or memory ran out.
    pub fn run(&mut self, nodes: u64) -> bool {
        match &mut self.engine {
            Engine::Idle => true,
            Engine::General(search) => search.run(nodes),
            Engine::Cells(search) => {
                let before = search.nodes();
                let is_finished = search.run(nodes);
                let lost = |_: &mut _| is_finished && search.verdict() == Verdict::Unwinnable;
                let Some((board, goal)) = self.fallback.take_if(lost) else {
                    return is_finished;
                };
                self.earlier_nodes = search.nodes();
                self.start_general(&board, goal);
                self.run(nodes.saturating_sub(self.earlier_nodes - before))
            }
        }
    }

    /// The best that is known so far. With [`Goal::Short`] the solution only gets shorter.
    pub fn verdict(&self) -> Verdict {
        match &self.engine {
            Engine::Idle => Verdict::Unknown,
            Engine::General(search) => search.verdict(),
            Engine::Cells(search) => match search.verdict() {
                Verdict::Unwinnable if self.fallback.is_some() => Verdict::Unknown,
                verdict => verdict,
            },
        }
    }

    /// The work done since the start.
    pub fn nodes(&self) -> u64 {
        match &self.engine {
            Engine::Idle => 0,
            Engine::Cells(search) => search.nodes(),
            Engine::General(search) => self.earlier_nodes + search.nodes(),
        }
    }

    /// The tuned search never takes a card back, whatever the rules allow.
    fn start_cells(&mut self, board: &Board, goal: Goal) {
        if !matches!(self.engine, Engine::Cells(_)) {
            self.engine = Engine::Cells(Box::new(cells::Search::new(self.memory)));
        }
        if let Engine::Cells(search) = &mut self.engine {
            search.start(board, goal);
        }
    }

    fn start_general(&mut self, board: &Board, goal: Goal) {
        if !matches!(self.engine, Engine::General(_)) {
            self.engine = Engine::General(Box::new(general::Search::new(self.memory)));
        }
        if let Engine::General(search) = &mut self.engine {
            search.start(board, goal);
        }
    }
}
