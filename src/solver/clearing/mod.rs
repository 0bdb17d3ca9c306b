//! A depth-first search for games in which cards only ever leave the table: Golf and its relatives,
//! and Pyramid.
//!
//! A node is one position that a removal leads to. Each removal includes the fewest draws that make
//! it possible. `docs/solver.md` explains the design.

mod golf;
mod line;
mod pyramid;
mod table;

use self::table::{Removal, Table};
pub(super) use self::{golf::Golf, pyramid::Pyramid};
use super::{
    Goal, Verdict,
    ending::{Ending, usable_memory},
    search::{Plain, Resumable},
    seen::{Key, Seen},
};
use crate::rules::{Board, Move};

/// The rules of one kind of game, prepared for one deal.
pub(super) trait Puzzle: Sized + Plain {
    type Position: Copy + Plain;

    /// Returns the puzzle, and its first position.
    fn new(board: &Board) -> (Self, Self::Position);

    fn table(&self) -> &Table;

    /// Adds each removal that is worth trying with its result, the most promising one last.
    fn expand(&self, position: &Self::Position, children: &mut Vec<(Removal, Self::Position)>);

    /// Of two positions with the same key, the one that has used less of the stock is as good or
    /// better. This returns the key and that use.
    fn key(&self, position: &Self::Position) -> (Key<2>, u16);

    fn is_won(&self, position: &Self::Position) -> bool;

    /// The fewest moves that a win through this position can have.
    fn least_cost(&self, position: &Self::Position) -> u16;
}

pub(super) struct Search<P: Puzzle> {
    board: Board,
    goal: Goal,
    memory: u64,
    puzzle: P,
    /// The removals that are still to be tried, from each position of `path`.
    untried: Vec<(Removal, P::Position)>,
    /// The removals that lead to the current position, each with the length that `untried` had
    /// before its own children were added.
    path: Vec<(Removal, usize)>,
    seen: Seen<2>,
    /// The cheapest win so far, with its cost.
    best: Option<(u16, Vec<Move>)>,
    ending: Option<Ending>,
    nodes: u64,
}

impl<P: Puzzle> Search<P> {
    pub fn new(board: &Board, goal: Goal, memory: usize) -> Self {
        let (puzzle, start) = P::new(board);
        Self {
            board: *board,
            goal,
            memory: usable_memory(memory),
            puzzle,
            untried: vec![(Removal::Nothing, start)],
            path: Vec::new(),
            seen: Seen::new(),
            best: None,
            ending: None,
            nodes: 0,
        }
    }

    fn advance(&mut self) {
        let Some((removal, position)) = self.untried.pop() else {
            return self.ending = Some(Ending::Exhausted);
        };
        self.nodes += 1;
        let (key, stock_used) = self.puzzle.key(&position);
        let is_too_long = |best: &(u16, _)| self.puzzle.least_cost(&position) >= best.0;
        if self.best.as_ref().is_some_and(is_too_long) || !self.seen.improve(key, stock_used) {
            return;
        }
        while self.path.pop_if(|(_, siblings)| *siblings > self.untried.len()).is_some() {}
        self.path.push((removal, self.untried.len()));
        if self.puzzle.is_won(&position) {
            self.keep(self.puzzle.least_cost(&position));
        } else {
            self.puzzle.expand(&position, &mut self.untried);
        }
    }

    /// Plays the win that the path holds under the real rules, and stores it.
    fn keep(&mut self, cost: u16) {
        let removals = self.path.iter().map(|&(removal, _)| removal);
        let moves = line::replay(self.board, self.puzzle.table(), removals);
        debug_assert!(moves.is_some(), "the rules refuse a win of {:?}", self.board);
        if moves.is_none() || self.goal == Goal::Any {
            self.ending = Some(Ending::Stopped);
        }
        self.best = moves.map(|moves| (cost, moves)).or(self.best.take());
    }
}

impl<P: Puzzle> Resumable for Search<P> {
    fn run_to(&mut self, total: u64) -> bool {
        while self.ending.is_none() && self.nodes < total {
            self.advance();
            if self.seen.bytes() as u64 > self.memory {
                self.ending.get_or_insert(Ending::OutOfMemory);
            }
        }
        self.ending.is_some()
    }

    fn verdict(&self) -> Verdict {
        Ending::verdict(self.ending, self.best.as_ref().map(|(_, moves)| moves))
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_out_of_memory(&self) -> bool {
        self.ending == Some(Ending::OutOfMemory)
    }
}
