//! Removes the detours from a win.
//!
//! A round collects the positions of the win and all those that are one step away from them, and
//! then finds the cheapest way through these. Rounds go on while they save enough.

use super::{
    key::PileKeys,
    position::Position,
    step::Step,
    steps,
    sweep::{Order, Progress, Sweep},
    tables::Tables,
    weights::{TERMS, Weights},
};
use crate::solver::seen::Seen;

/// Another round follows one that saves at least one move in this many.
const WORTHWHILE_SAVING: usize = 25;

pub struct Polisher {
    start: Position,
    win: Vec<Step>,
    stage: Stage,
}

enum Stage {
    /// The position after `made` steps of the win is the next one whose neighbours are collected.
    Collecting {
        made: usize,
        position: Box<Position>,
        region: Seen<2>,
    },
    Searching(Box<Sweep>),
}

impl Stage {
    fn first(mut position: Position, tables: &Tables) -> Self {
        position.settle(tables, &mut |_| ());
        Self::Collecting { made: 0, position: Box::new(position), region: Seen::new() }
    }
}

pub fn cost(steps: &[Step]) -> usize {
    steps.iter().map(|step| usize::from(step.cost())).sum()
}

impl Polisher {
    pub fn new(start: Position, tables: &Tables, win: Vec<Step>) -> Self {
        Self { start, win, stage: Stage::first(start, tables) }
    }

    /// Does a little work, and adds it to `nodes`. Returns the win when it is finished.
    pub fn advance(&mut self, tables: &Tables, nodes: &mut u64) -> Option<Vec<Step>> {
        match &mut self.stage {
            Stage::Collecting { made, position, region } => {
                if let Some(&next) = self.win.get(*made) {
                    *nodes += add_neighbours(position, tables, region);
                    position.play(tables, next, &mut |_| ());
                    *made += 1;
                } else {
                    let order = Order::CheapestAmong(std::mem::replace(region, Seen::new()));
                    let sweep = Sweep::new(self.start, &Weights([0; TERMS]), order);
                    self.stage = Stage::Searching(Box::new(sweep));
                }
                None
            }
            Stage::Searching(sweep) => {
                let found = match sweep.advance(tables, nodes) {
                    Progress::Searching => return None,
                    Progress::Reached(end) => sweep.path(&end),
                    Progress::Exhausted => return Some(self.win.clone()),
                };
                let saving = cost(&self.win).saturating_sub(cost(&found));
                if saving > 0 {
                    self.win = found;
                }
                self.stage = Stage::first(self.start, tables);
                (saving * WORTHWHILE_SAVING <= cost(&self.win)).then(|| self.win.clone())
            }
        }
    }
}

/// Adds the positions that are one step away to a region, and returns how many there are.
fn add_neighbours(position: &mut Position, tables: &Tables, region: &mut Seen<2>) -> u64 {
    position.changed = 0;
    let (keys, mut steps) = (PileKeys::new(position, tables), Vec::new());
    steps::list(position, tables, &mut steps);
    for &step in &steps {
        let mut next = *position;
        next.play(tables, step, &mut |_| ());
        region.improve(keys.key(&next, tables), 0);
    }
    steps.len() as u64
}
