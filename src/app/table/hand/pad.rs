//! How a gamepad controls a hand. While cards are held, the cursor stops only at piles that accept
//! them.

use bevy::prelude::*;

use super::{
    held::Held,
    state::{Hand, InputMode, Outcome},
};
use crate::{
    app::{
        base::{direction::Direction, layout::Layout},
        input::intent::RunLength,
    },
    rules::{Board, Move, PileId},
};

impl Hand {
    /// The move that putting the cards down now would make. They are shown hovering there.
    pub fn hovering(&self, board: &Board) -> Option<Move> {
        let held = self.held.filter(|_| self.mode == InputMode::Pad)?;
        held.moves(board).find(|&made| held.destination(made) == self.cursor)
    }

    /// The cards under the cursor. These are the cards that the player has reached for, if they
    /// form a run, and otherwise the pile's whole run.
    pub fn under_cursor(&self, board: &Board) -> Held {
        let run = Held::run(board, self.cursor);
        let chosen = self.reach.filter(|&count| count <= run.count);
        chosen.map_or(run, |count| Held { count, is_exact: true, ..run })
    }

    pub fn guide(&mut self, board: &Board, layout: &Layout, direction: Direction) {
        self.reach = None;
        self.cursor = match self.held {
            None => layout.neighbour(board, self.cursor, direction),
            Some(held) => {
                let destinations: Vec<PileId> =
                    held.moves(board).map(|made| held.destination(made)).collect();
                layout.next_among(self.cursor, direction, &destinations)
            }
        };
    }

    pub fn pick_up_or_drop(&mut self, board: &Board) -> Outcome {
        if self.held.is_some() || self.cursor == PileId::Stock {
            return self.choose(board, self.cursor);
        }
        let held = self.under_cursor(board);
        self.cursor = held.destination(self.best_move(board, held)?);
        Ok(None)
    }

    /// Makes the best move, or the move to a cell. The cursor stays at the pile that the cards came
    /// from.
    pub fn send(&mut self, board: &Board, to_cell: bool) -> Outcome {
        if to_cell && board.rules().has(PileId::Stock) && board.rules().cells() == 0 {
            self.put_back();
            return board.try_stock().map(Some);
        }
        let held = self.held.unwrap_or_else(|| self.under_cursor(board));
        (self.held, self.cursor) = (Some(held), held.pile);
        if to_cell { board.move_to_cell(held.pile) } else { self.best_move(board, held) }.map(Some)
    }

    /// Goes up or down the column: through its face-up cards, or through the run that is held.
    pub fn reach(&mut self, board: &Board, length: RunLength) {
        let is_up = length == RunLength::Longer;
        let step = |count: usize, most: usize| {
            if is_up { count + 1 } else { count.saturating_sub(1) }.clamp(1, most.max(1))
        };
        if let Some(held) = self.held {
            let shown = self.hovering(board).map_or(held.count, |made| made.count);
            let held = *self.held.insert(Held {
                count: step(shown, board.run_length(held.pile)),
                is_exact: true,
                ..held
            });
            if self.hovering(board).is_none() {
                self.cursor = held.best_move(board).map_or(held.pile, |best| best.to);
            }
        } else if self.cursor.is_column() {
            let face_up = board.pile(self.cursor).len() - board.hidden_in(self.cursor);
            let from = self.reach.unwrap_or(if is_up { 1 } else { board.run_length(self.cursor) });
            self.reach = (face_up > 0).then(|| step(from, face_up));
        }
    }
}
