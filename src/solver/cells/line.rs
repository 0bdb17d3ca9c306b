//! Converts a search's steps to moves of the game, and adds the forced moves.

use super::{
    cards::{ByCard, Code},
    layout::Layout,
    position::{Forcing, Place, Position, Step},
};
use crate::rules::{Board, Move, PileId};

/// A solution.
pub struct Line {
    pub moves: Vec<Move>,
    /// The move count, which leaves out the moves of safe autoplay.
    pub length: u32,
}

/// Writes a [`Line`], and keeps track of which cell holds which card.
pub struct LineWriter<'a> {
    layout: &'a Layout,
    position: Position,
    cell_of: ByCard<u8>,
    /// A bit for each cell that holds a card.
    taken: u16,
    line: Line,
}

impl<'a> LineWriter<'a> {
    pub fn new(board: &Board, layout: &'a Layout, position: Position) -> Self {
        let line = Line { moves: Vec::with_capacity(160), length: 0 };
        let mut writer = Self { layout, position, cell_of: ByCard::filled(0), taken: 0, line };
        for cell in 0..layout.cells {
            if let Some(card) = board.top(PileId::Cell(cell)) {
                writer.cell_of[Code::of(card)] = cell;
                writer.taken |= 1 << cell;
            }
        }
        writer
    }

    /// Sends the forced cards home. Those that safe autoplay would send go first.
    pub fn settle(&mut self, forcing: Forcing) {
        while let Some(forced) = self.position.forced_step(forcing, self.layout) {
            let free = self.position.forced_step(Forcing::Free, self.layout);
            // A game's first move counts even if autoplay would have made it.
            let is_first = !self.position.key.home.is_some() && self.line.moves.is_empty();
            self.line.length += u32::from(free.is_none() || is_first);
            self.write(free.unwrap_or(forced));
        }
    }

    pub fn finish(mut self, steps: &[Step], forcing: Forcing) -> Line {
        for &step in steps {
            self.line.length += 1;
            self.write(step);
            self.settle(forcing);
        }
        self.line
    }

    pub fn write(&mut self, step: Step) {
        let Step { card, from, to } = step;
        let (from, top) = match from.column() {
            Some(column) => (PileId::Column(from.0), self.position.tops[column]),
            None => {
                self.taken &= !(1 << self.cell_of[card]);
                (PileId::Cell(self.cell_of[card]), card)
            }
        };
        let to = match to {
            Place::HOME => PileId::Foundation(card.suit()),
            Place::CELL => {
                self.cell_of[card] = self.taken.trailing_ones() as u8;
                self.taken |= 1 << self.cell_of[card];
                PileId::Cell(self.cell_of[card])
            }
            Place(column) => PileId::Column(column),
        };
        self.line.moves.push(Move::new(from, to, usize::from(card.rank() - top.rank()) + 1));
        self.position.play(step, self.layout);
    }
}
