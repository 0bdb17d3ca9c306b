//! A second search for draw-3 Klondike, which tries the same position with draws of one card.
//!
//! Single draws reach every card of the stock, so a position that is lost with them is also lost
//! with draws of three. That proof is far shorter, because the order in which the stock is played
//! does not matter.

use super::{
    family::Family,
    layout::Layout,
    pass::Pass,
    position::Position,
    sweep::{Progress, Sweep},
};
use crate::rules::Board;

/// This search starts after this many nodes. The main search finds most wins before then.
const HEAD_START: u64 = 16_000;
/// The nodes in one turn. The main search gets one turn in four, and this search gets the rest.
const TURN: u64 = 1000;

pub struct DrawOneSearch {
    layout: Layout,
    pub sweep: Sweep,
}

impl DrawOneSearch {
    pub fn new(board: &Board, family: Family) -> Option<Self> {
        (board.rules().draw() > 1).then(|| {
            let layout = Layout { draw: 1, ..Layout::new(board, family) };
            let sweep = Sweep::new(Position::new(board, &layout), &layout, Pass::Prove);
            Self { layout, sweep }
        })
    }

    pub fn has_turn(nodes: u64) -> bool {
        nodes >= HEAD_START && !(nodes / TURN).is_multiple_of(4)
    }

    pub fn advance(&mut self, nodes: &mut u64) -> Progress {
        self.sweep.advance(&self.layout, nodes)
    }
}
