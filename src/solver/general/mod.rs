//! The search for Klondike, King Albert, Bisley, and FreeCell with take-back.
//!
//! A node is one new position, made by a step and the forced moves after it. `docs/solver.md`
//! explains the design.

mod cards;
mod distance;
mod draw_one;
mod family;
mod frontier;
mod layout;
mod line;
mod pass;
mod position;
mod seen;
mod steps;
mod sweep;
mod tree;

pub(super) use self::family::Family;
use self::{
    draw_one::DrawOneSearch,
    layout::Layout,
    line::Line,
    pass::Pass,
    position::{Position, Step},
    sweep::{Progress, Sweep},
};
use super::{
    Goal, Verdict,
    trim::{Trimmer, is_long, move_count},
};
use crate::rules::Board;

/// Node numbers have 32 bits, so the search cannot use more memory than this.
const MAX_MEMORY: u64 = 1 << 37;
/// The nodes spent on reordering the moves of the first win. That nearly always shortens it, even
/// in a deal so hard that an unrestricted search for a short win would find only dead ends.
const REORDERING_NODES: u64 = 15_000;

pub(super) struct Search {
    board: Board,
    goal: Goal,
    memory: u64,
    layout: Layout,
    sweep: Sweep,
    draw_one: Option<DrawOneSearch>,
    /// The node count at which the sweep stops limiting itself to the cards that the first win
    /// moved.
    reorder_until: Option<u64>,
    /// Shortens the first win, if that was long. The sweep is paused until it is done.
    trimmer: Option<Trimmer>,
    best: Option<Line>,
    ending: Option<Ending>,
    nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// Nothing is left to try.
    Exhausted,
    /// The goal is met.
    Stopped,
    OutOfMemory,
}

impl Search {
    pub fn new(board: &Board, family: Family, goal: Goal, memory: usize) -> Self {
        let layout = Layout::new(board, family);
        Self {
            board: *board,
            goal,
            memory: MAX_MEMORY.min(memory as u64),
            sweep: Sweep::new(Position::new(board, &layout), &layout, Pass::Win),
            layout,
            draw_one: DrawOneSearch::new(board, family),
            reorder_until: None,
            trimmer: None,
            best: None,
            ending: None,
            nodes: 0,
        }
    }

    /// Works until the nodes since the start reach `total`. Returns whether it has finished.
    pub fn run_to(&mut self, total: u64) -> bool {
        while self.ending.is_none() && self.nodes < total {
            self.advance();
            let draw_one = self.draw_one.as_ref().map_or(0, |draw_one| draw_one.sweep.bytes());
            // Ignore the limit while a win is being trimmed, because the sweep does not grow then.
            if (self.sweep.bytes() + draw_one) as u64 > self.memory && !self.is_trimming() {
                self.ending.get_or_insert(Ending::OutOfMemory);
            }
        }
        self.ending.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        match &self.best {
            Some(line) => Verdict::Winnable(line.moves.clone()),
            None if self.ending == Some(Ending::Exhausted) => Verdict::Unwinnable,
            None => Verdict::Unknown,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_out_of_memory(&self) -> bool {
        self.ending == Some(Ending::OutOfMemory)
    }

    pub fn is_trimming(&self) -> bool {
        self.trimmer.is_some()
    }

    fn advance(&mut self) {
        if let Some(trimmer) = &mut self.trimmer {
            self.nodes += 1;
            if let Some(moves) = trimmer.advance() {
                self.trimmer = None;
                self.keep(Line { cost: move_count(&self.board, &moves), moves });
            }
            return;
        }
        if let Some(draw_one) =
            self.draw_one.as_mut().filter(|_| DrawOneSearch::has_turn(self.nodes))
        {
            match draw_one.advance(&mut self.nodes) {
                Progress::Searching => {}
                Progress::Won(_) => self.draw_one = None,
                Progress::Exhausted => self.ending = Some(Ending::Exhausted),
            }
            return;
        }
        if self.reorder_until.take_if(|until| self.nodes >= *until).is_some() {
            self.begin(Pass::Shorten);
        }
        match self.sweep.advance(&self.layout, &mut self.nodes) {
            Progress::Searching => {}
            Progress::Won(steps) => self.accept(&steps),
            Progress::Exhausted if self.may_be_lost_by_autoplay() => {
                self.begin(Pass::Prove);
            }
            Progress::Exhausted if self.reorder_until.is_some() => self.reorder_until = Some(0),
            Progress::Exhausted => self.ending = Some(Ending::Exhausted),
        }
    }

    /// Whether the search may have missed a win by following safe autoplay. That is possible only
    /// with take-back, where a card that autoplay keeps at home could have come back.
    fn may_be_lost_by_autoplay(&self) -> bool {
        self.sweep.pass == Pass::Win && self.sweep.is_unproved && self.layout.take_back
    }

    fn begin(&mut self, pass: Pass) {
        self.sweep = Sweep::new(Position::new(&self.board, &self.layout), &self.layout, pass);
        self.best.iter().for_each(|best| self.sweep.set_bound(best.cost));
    }

    fn accept(&mut self, steps: &[Step]) {
        let Some(line) = Line::new(&self.board, &self.layout, steps) else {
            debug_assert!(false, "the rules refuse a win of {:?}", self.board);
            return self.ending = Some(Ending::Stopped);
        };
        self.draw_one = None;
        if self.goal == Goal::Short && self.sweep.pass != Pass::Shorten {
            self.begin(Pass::Shorten);
            self.sweep.restrict_to(steps);
            self.reorder_until = Some(self.nodes + REORDERING_NODES);
        }
        if self.best.is_none() && is_long(&line.moves) {
            self.trimmer = Some(Trimmer::new(&self.board, &line.moves));
        } else {
            self.keep(line);
        }
    }

    /// Stores a win if it is shorter than the best one so far.
    fn keep(&mut self, mut line: Line) {
        if self.goal == Goal::Any {
            self.ending = Some(Ending::Stopped);
        } else {
            self.sweep.set_bound(line.cost);
            line.open_with_counted_move(&self.board);
        }
        if self.best.as_ref().is_none_or(|best| line.cost < best.cost) {
            self.best = Some(line);
        }
    }
}
