//! The search for Klondike, King Albert, Bisley, and FreeCell with take-back.
//!
//! A node is one position made: a step and the forced moves after it.

mod cards;
mod distance;
mod easier;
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
    easier::Easier,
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

/// Nodes are numbered with 32 bits, which is enough for this much memory.
const MOST_MEMORY: u64 = 1 << 37;
/// The work spent on reordering the first win. That nearly always shortens it, even in a deal so
/// tight that a free search for a short win would meet only dead ends.
const TIDYING_NODES: u64 = 15_000;

pub(super) struct Search {
    board: Board,
    goal: Goal,
    memory: u64,
    layout: Layout,
    sweep: Sweep,
    easier: Option<Easier>,
    /// When the sweep stops keeping to the plan of the first win.
    tidy_until: Option<u64>,
    /// At work on the first win, if that was long. The sweep waits for it.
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
            memory: MOST_MEMORY.min(memory as u64),
            sweep: Sweep::new(Position::new(board, &layout), &layout, Pass::Win),
            layout,
            easier: Easier::new(board, family),
            tidy_until: None,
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
            let easier = self.easier.as_ref().map_or(0, |easier| easier.sweep.bytes());
            // A win that is being trimmed is not given up, since the sweep no longer grows.
            if (self.sweep.bytes() + easier) as u64 > self.memory && !self.is_trimming() {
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
        if let Some(easier) = self.easier.as_mut().filter(|_| Easier::has_turn(self.nodes)) {
            match easier.advance(&mut self.nodes) {
                Progress::Searching => {}
                Progress::Won(_) => self.easier = None,
                Progress::Exhausted => self.ending = Some(Ending::Exhausted),
            }
            return;
        }
        if self.tidy_until.take_if(|until| self.nodes >= *until).is_some() {
            self.begin(Pass::Shorten);
        }
        match self.sweep.advance(&self.layout, &mut self.nodes) {
            Progress::Searching => {}
            Progress::Won(steps) => self.accept(&steps),
            Progress::Exhausted if self.may_be_lost_by_autoplay() => {
                self.begin(Pass::Prove);
            }
            Progress::Exhausted if self.tidy_until.is_some() => self.tidy_until = Some(0),
            Progress::Exhausted => self.ending = Some(Ending::Exhausted),
        }
    }

    /// Safe autoplay can lose a game only where a card that it holds at home could have come back.
    fn may_be_lost_by_autoplay(&self) -> bool {
        self.sweep.pass == Pass::Win && self.sweep.is_unproved && self.layout.take_back
    }

    fn begin(&mut self, pass: Pass) {
        self.sweep = Sweep::new(Position::new(&self.board, &self.layout), &self.layout, pass);
        self.best.iter().for_each(|best| self.sweep.beat(best.cost));
    }

    fn accept(&mut self, steps: &[Step]) {
        let Some(line) = Line::new(&self.board, &self.layout, steps) else {
            debug_assert!(false, "the rules refuse a win of {:?}", self.board);
            return self.ending = Some(Ending::Stopped);
        };
        self.easier = None;
        if self.goal == Goal::Short && self.sweep.pass != Pass::Shorten {
            self.begin(Pass::Shorten);
            self.sweep.keep_to(steps);
            self.tidy_until = Some(self.nodes + TIDYING_NODES);
        }
        if self.best.is_none() && is_long(&line.moves) {
            self.trimmer = Some(Trimmer::new(&self.board, &line.moves));
        } else {
            self.keep(line);
        }
    }

    /// Makes a win the best one, unless that is as short.
    fn keep(&mut self, mut line: Line) {
        if self.goal == Goal::Any {
            self.ending = Some(Ending::Stopped);
        } else {
            self.sweep.beat(line.cost);
            line.open_with_counted_move(&self.board);
        }
        if self.best.as_ref().is_none_or(|best| line.cost < best.cost) {
            self.best = Some(line);
        }
    }
}
