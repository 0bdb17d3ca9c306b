//! The general search, which plays any game from its description.
//!
//! A node is one position that a step leads to. `docs/solver.md` explains the design.

mod card;
mod deadlock;
mod distance;
#[cfg(test)]
mod fit;
mod key;
mod last_rows;
mod planner;
mod play;
mod polish;
mod position;
mod probe;
mod safe;
mod step;
mod steps;
mod sweep;
mod tables;
mod weights;

pub(crate) use self::planner::{Plan, Planner, Preference};
use self::{
    polish::{Polisher, cost},
    position::Position,
    step::{Step, replay},
    sweep::{Order, Progress, Sweep, with_due_steps},
    tables::{Knowledge, Tables},
    weights::{Term, Weights},
};
pub(super) use self::{probe::Probe, tables::Pass};
use super::{
    Goal, Verdict,
    ending::{Ending, usable_memory},
    search::Resumable,
    seen::MAX_COST,
};
use crate::rules::{Board, CardSet, Move};

/// What each move adds to a position's distance while the search looks for a shorter win.
const SHORTENING_WEIGHT: i16 = 16;

fn weights_for(tables: &Tables) -> Weights {
    *match tables.pass {
        Pass::Quick => Weights::for_rules(tables.rules),
        // The fitted weights assume that cards go home by themselves and never come back.
        Pass::Complete => Weights::for_plans(tables.rules),
    }
}

pub(super) struct Search {
    board: Board,
    goal: Goal,
    memory: u64,
    tables: Tables,
    weights: Weights,
    start: Position,
    sweep: Sweep,
    /// It shortens the win that the sweep has just found. The sweep waits until it is done.
    polisher: Option<Polisher>,
    /// The cheapest win so far, with its cost.
    best: Option<(usize, Vec<Move>)>,
    ending: Option<Ending>,
    nodes: u64,
}

impl Search {
    pub fn new(board: &Board, first_pass: Pass, goal: Goal, memory: usize) -> Self {
        let tables = Tables::new(board, first_pass, Knowledge::Everything);
        let weights = weights_for(&tables);
        let start = Position::new(board, &tables, CardSet::default());
        Self {
            board: *board,
            goal,
            memory: usable_memory(memory),
            sweep: Sweep::new(start, &weights, Order::Levels),
            tables,
            weights,
            start,
            polisher: None,
            best: None,
            ending: None,
            nodes: 0,
        }
    }

    fn advance(&mut self) {
        if let Some(polisher) = &mut self.polisher {
            if let Some(win) = polisher.advance(&self.tables, &mut self.nodes) {
                self.polisher = None;
                self.keep(&win);
            }
            return;
        }
        match self.sweep.advance(&self.tables, &mut self.nodes) {
            Progress::Searching => {}
            Progress::Reached(end) => {
                self.polisher =
                    Some(Polisher::new(self.start, &self.tables, self.sweep.path(&end)));
                self.look_for_shorter_than(end.cost);
            }
            Progress::Exhausted if self.best.is_none() && self.tables.pass == Pass::Quick => {
                self.tables.pass = Pass::Complete;
                self.weights = weights_for(&self.tables);
                self.start.update_next_home(&self.tables);
                self.sweep = Sweep::new(self.start, &self.weights, Order::Levels);
            }
            Progress::Exhausted => self.ending = Some(Ending::Exhausted),
        }
    }

    fn look_for_shorter_than(&mut self, cost: u16) {
        let order = Order::WideningLevels { bound: cost.min(MAX_COST) };
        if self.best.is_some() {
            self.sweep.order = order;
        } else {
            let mut weights = self.weights;
            weights.0[Term::Move as usize] += SHORTENING_WEIGHT;
            self.sweep = Sweep::new(self.start, &weights, order);
        }
    }

    /// Plays a win under the real rules, and stores it if it is the shortest so far.
    fn keep(&mut self, win: &[Step]) {
        let played = replay(self.board, &with_due_steps(self.start, &self.tables, win));
        let Some((moves, _)) = played.filter(|(_, end)| end.is_won()) else {
            debug_assert!(false, "the rules refuse a win of {:?}", self.board);
            return self.ending = Some(Ending::Stopped);
        };
        if self.best.as_ref().is_none_or(|best| cost(win) < best.0) {
            self.best = Some((cost(win), moves));
        }
        if self.goal == Goal::Any {
            self.ending = Some(Ending::Stopped);
        }
    }
}

impl Resumable for Search {
    fn run_to(&mut self, total: u64) -> bool {
        while self.ending.is_none() && self.nodes < total {
            self.advance();
            if self.sweep.bytes() as u64 > self.memory && self.polisher.is_none() {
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

    fn is_trimming(&self) -> bool {
        self.polisher.is_some() && self.best.is_none()
    }
}
