//! The tuned search for the games with cells: FreeCell, Baker's Game, Eight Off and Seahaven.
//!
//! A node is one step taken from a queue: the search makes the step, looks up the position and, if
//! it is new, scores its steps. No card is ever taken back. `layout` defines the words *buried*,
//! *run* and *lead*, and `docs/solver.md` explains the design.

mod arena;
mod beam;
mod best_first;
mod cards;
mod estimate;
#[cfg(test)]
mod fit;
mod layout;
mod line;
mod moves;
mod outcome;
mod portfolio;
mod position;
mod queue;
mod score;
#[cfg(test)]
mod tests;
mod tree;
mod weights;

use self::{
    beam::Beam,
    layout::Layout,
    line::{Line, LineWriter},
    outcome::Outcome,
    portfolio::Portfolio,
    position::{Forcing, Position, Step},
    weights::Weights,
};
use super::{
    Goal, Verdict,
    trim::{Trimmer, is_long, move_count},
};
use crate::rules::Board;

const FIRST_WIDTH: u32 = 16;
/// Each pass of the beam is this many times as wide as the last.
const WIDENING: u32 = 3;
/// Indices have 32 bits, so the search cannot use more memory than this.
const MAX_MEMORY: u64 = 1 << 33;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Deciding,
    Trimming,
    Shortening,
    Unwinnable,
    Finished,
    OutOfMemory,
}

/// What is being solved.
struct Problem {
    board: Board,
    goal: Goal,
    layout: Layout,
    start: Position,
}

pub(super) struct Search {
    memory: u64,
    portfolio: Portfolio,
    trimmer: Option<Trimmer>,
    beam: Option<Beam>,
    problem: Option<Problem>,
    phase: Phase,
    best: Option<Line>,
    nodes: u64,
}

impl Search {
    pub fn new(memory: usize) -> Self {
        Self {
            memory: MAX_MEMORY.min(memory as u64),
            portfolio: Portfolio::new(),
            trimmer: None,
            beam: None,
            problem: None,
            phase: Phase::Finished,
            best: None,
            nodes: 0,
        }
    }

    pub fn start(&mut self, board: &Board, goal: Goal) {
        let problem = self.problem.insert(Problem::new(board, goal));
        self.portfolio.start(&problem.layout);
        (self.trimmer, self.beam) = (None, None);
        (self.phase, self.best, self.nodes) = (Phase::Deciding, None, 0);
    }

    pub fn run(&mut self, nodes: u64) -> bool {
        let mut left = nodes;
        while left > 0 && !self.is_finished() {
            match self.phase {
                Phase::Deciding => self.decide(&mut left),
                Phase::Trimming => self.trim(&mut left),
                _ => self.shorten(&mut left),
            }
        }
        self.nodes += nodes - left;
        self.is_finished()
    }

    pub fn verdict(&self) -> Verdict {
        match &self.best {
            Some(line) => Verdict::Winnable(line.moves.clone()),
            None if self.phase == Phase::Unwinnable => Verdict::Unwinnable,
            None => Verdict::Unknown,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.phase == Phase::OutOfMemory
    }

    pub fn is_trimming(&self) -> bool {
        self.phase == Phase::Trimming
    }

    fn is_finished(&self) -> bool {
        !matches!(self.phase, Phase::Deciding | Phase::Trimming | Phase::Shortening)
    }

    fn decide(&mut self, nodes: &mut u64) {
        let Some(problem) = &self.problem else { return };
        self.phase = match self.portfolio.run(&problem.layout, &problem.start, nodes, self.memory) {
            None => Phase::Deciding,
            Some(Outcome::Exhausted) => Phase::Unwinnable,
            Some(Outcome::OutOfMemory) => Phase::OutOfMemory,
            Some(Outcome::Won(steps)) => {
                let line = problem.line(&steps, Forcing::Harmless);
                if is_long(&line.moves) {
                    self.portfolio.clear();
                    self.trimmer = Some(Trimmer::new(&problem.board, &line.moves));
                    Phase::Trimming
                } else {
                    self.accept_first_win(line)
                }
            }
        };
    }

    fn trim(&mut self, nodes: &mut u64) {
        let (Some(problem), Some(trimmer)) = (&self.problem, &mut self.trimmer) else { return };
        *nodes -= 1;
        if let Some(moves) = trimmer.advance() {
            let line = Line { length: move_count(&problem.board, &moves) as u32, moves };
            self.trimmer = None;
            self.phase = self.accept_first_win(line);
        }
    }

    /// Stores the first win, and returns the next phase.
    fn accept_first_win(&mut self, line: Line) -> Phase {
        let line = self.best.insert(line);
        let Some(problem) = self.problem.as_ref().filter(|it| it.goal == Goal::Short) else {
            return Phase::Finished;
        };
        self.portfolio.clear();
        let beam = self.beam.insert(Beam::new(problem.short_weights()));
        problem.begin_pass(beam, FIRST_WIDTH, line.length);
        Phase::Shortening
    }

    fn shorten(&mut self, nodes: &mut u64) {
        let (Some(problem), Some(beam), Some(best)) =
            (&self.problem, &mut self.beam, &mut self.best)
        else {
            return;
        };
        match beam.run(&problem.layout, nodes, self.memory) {
            None => return,
            Some(Outcome::OutOfMemory) => {
                self.phase = Phase::OutOfMemory;
                return;
            }
            Some(Outcome::Exhausted) => {}
            Some(Outcome::Won(steps)) => *best = problem.line(&steps, Forcing::Free),
        }
        if beam.has_dropped() {
            problem.begin_pass(beam, beam.width().saturating_mul(WIDENING), best.length);
        } else {
            self.phase = Phase::Finished;
        }
    }
}

impl Problem {
    fn new(board: &Board, goal: Goal) -> Self {
        let layout = Layout::new(board);
        Self { board: *board, goal, start: Position::new(board, &layout), layout }
    }

    fn short_weights(&self) -> &'static Weights {
        if self.layout.alternates { &weights::FREECELL_SHORT } else { &weights::IN_SUIT_SHORT }
    }

    /// Whether the solution starts by sending the forced cards home. A short solution of a fresh
    /// deal does not, because the first move of a game always counts, even if it only sends an ace
    /// home.
    fn opens_with_forced_cards(&self, forcing: Forcing) -> bool {
        forcing == Forcing::Harmless || self.start.key.home.is_some()
    }

    fn beam_start(&self) -> Position {
        let mut start = self.start;
        if self.opens_with_forced_cards(Forcing::Free) {
            start.settle(Forcing::Free, &self.layout);
        }
        start
    }

    fn begin_pass(&self, beam: &mut Beam, width: u32, bound: u32) {
        beam.start(&self.layout, &self.beam_start(), width, bound);
    }

    fn line(&self, steps: &[Step], forcing: Forcing) -> Line {
        let mut writer = LineWriter::new(&self.board, &self.layout, self.start);
        if self.opens_with_forced_cards(forcing) {
            writer.settle(forcing);
        }
        writer.finish(steps, forcing)
    }
}
