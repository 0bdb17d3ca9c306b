//! One choice of the search, and the moves that it stands for.

use crate::rules::{Board, Move, PileId};

/// Some uses of the stock, and then a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub draws: u8,
    pub from: PileId,
    pub to: PileId,
    /// How many cards move. It is 0 if the step only uses the stock.
    pub count: u8,
}

impl Step {
    pub fn new(from: PileId, to: PileId, count: u8) -> Self {
        Self { draws: 0, from, to, count }
    }

    pub fn stock(draws: u8) -> Self {
        Self { draws, from: PileId::Stock, to: PileId::Stock, count: 0 }
    }

    /// What the step adds to the move count.
    pub fn cost(self) -> u16 {
        u16::from(self.draws) + u16::from(self.count > 0)
    }
}

/// Plays steps under the real rules. Returns their moves and the last board, unless one is refused.
pub fn replay(mut board: Board, steps: &[Step]) -> Option<(Vec<Move>, Board)> {
    let mut moves = Vec::new();
    for step in steps {
        for _ in 0..step.draws {
            moves.push(board.stock_move()?);
            board.carry(*moves.last()?);
        }
        if step.count > 0 {
            let made = Move::new(step.from, step.to, step.count.into());
            board.play(made).ok()?;
            moves.push(made);
        }
    }
    Some((moves, board))
}
