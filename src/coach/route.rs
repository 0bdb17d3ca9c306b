//! The rest of a line of play, from one of its positions.

use std::sync::Arc;

use crate::{
    rules::{Board, Move, Shape},
    solver::boards::{matching_move, with_boards},
};

#[derive(Clone)]
pub(super) struct Route {
    /// Each board of the whole line, with the move that is made on it.
    line: Arc<[(Board, Move)]>,
    /// How many of those moves are already made.
    made: usize,
}

impl Route {
    /// The route from each position of a line, except the last position.
    pub fn along(board: Board, moves: &[Move]) -> impl Iterator<Item = (Shape, Self)> {
        let line: Arc<[_]> = with_boards(board, moves).into();
        (0..line.len()).map(move |made| (line[made].0.shape(), Self { line: line.clone(), made }))
    }

    pub fn moves_left(&self) -> usize {
        self.line.len() - self.made
    }

    /// The board after each of the moves that are left.
    pub fn boards_ahead(&self) -> impl Iterator<Item = Board> {
        self.line[self.made..].iter().map(|&(board, next)| board.after(next))
    }

    /// The moves that are left, for a board that may have the same cards in other columns and cells.
    pub fn moves_on(&self, board: &Board) -> Vec<Move> {
        let found = &self.line[self.made].0;
        self.line[self.made..].iter().map(|&(_, next)| matching_move(next, found, board)).collect()
    }
}
