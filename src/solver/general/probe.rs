//! A brief search that says how near to a win a position can be brought.

use super::{
    position::Position,
    sweep::{Order, Progress, Sweep},
    tables::{Knowledge, Pass, Tables},
    weights::Weights,
};
use crate::rules::{Board, CardSet};

/// The nodes of one probe.
const NODES: u64 = 200;

pub struct Probe {
    tables: Tables,
    weights: &'static Weights,
}

impl Probe {
    pub fn new(board: &Board) -> Self {
        let tables = Tables::new(board, Pass::Quick, Knowledge::Everything);
        Self { tables, weights: Weights::for_plans(board.rules()) }
    }

    /// The least distance that the search reaches. The nodes that it uses are added to `nodes`.
    pub fn distance(&self, board: &Board, nodes: &mut u64) -> i32 {
        let start = Position::new(board, &self.tables, CardSet::default());
        let (mut sweep, end) = (Sweep::new(start, self.weights, Order::Nearest), *nodes + NODES);
        while *nodes < end {
            match sweep.advance(&self.tables, nodes) {
                Progress::Searching => {}
                Progress::Reached(_) => return 0,
                Progress::Exhausted => break,
            }
        }
        let reached = sweep.expanded.iter().map(|candidate| candidate.distance.0);
        reached.fold(sweep.distance_at_start(&self.tables), i16::min).into()
    }
}
