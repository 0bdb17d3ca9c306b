//! The Klondike search. It also plays King Albert, Bisley, and FreeCell with take-back.
//!
//! A node is one new position, made by a step and the forced moves after it. `docs/solver.md`
//! explains the design.

mod cards;
mod deadlock;
mod distance;
mod draw_one;
mod family;
mod layout;
mod line;
mod pass;
mod plateaus;
mod position;
mod probe;
mod steps;
mod sweep;

use self::{
    draw_one::DrawOneSearch,
    layout::Layout,
    line::Line,
    pass::Pass,
    position::{Position, Step},
    sweep::{Progress, Sweep},
};
pub(super) use self::{
    family::Family,
    probe::{Finding, Probe},
};
use super::{
    Goal, Verdict,
    ending::{Ending, usable_memory},
    search::Resumable,
    trim::{Trimmer, is_long, move_count},
};
use crate::rules::Board;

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

impl Search {
    pub fn new(board: &Board, family: Family, goal: Goal, memory: usize) -> Self {
        let layout = Layout::new(board, family);
        Self {
            board: *board,
            goal,
            memory: usable_memory(memory),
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

impl Resumable for Search {
    fn run_to(&mut self, total: u64) -> bool {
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

    fn verdict(&self) -> Verdict {
        Ending::verdict(self.ending, self.best.as_ref().map(|line| &line.moves))
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_out_of_memory(&self) -> bool {
        self.ending == Some(Ending::OutOfMemory)
    }

    fn is_trimming(&self) -> bool {
        self.trimmer.is_some()
    }
}
