//! The line that was last guessed. Hints follow it to its end, so they cannot go in circles.

use std::collections::HashMap;

use super::{advice::Advice, route::Route};
use crate::rules::{Autoplay, Board, Move, Shape};

#[derive(Default)]
pub(crate) struct GuessedLine {
    routes: HashMap<Shape, Route>,
    /// The position for which no guess was found, if that was the last result.
    dead_end: Option<Board>,
}

pub(crate) enum Guess {
    /// The move to make, and the line that starts with it.
    Move(Advice, Vec<Move>),
    Nothing,
    /// A new guess has to be made for this position.
    NotMade,
}

impl GuessedLine {
    pub fn new(board: Board, line: &[Move]) -> Self {
        let whole = [line, &board.after_all(line).autoplay(Autoplay::Safe)].concat();
        Self {
            routes: Route::along(board, &whole).collect(),
            dead_end: whole.is_empty().then_some(board),
        }
    }

    pub fn guess(&self, board: &Board, wanted: Autoplay) -> Guess {
        let advised = self.routes.get(&board.shape()).and_then(|route| {
            let line = route.moves_on(board);
            let makes_progress =
                |after: &Board| route.boards_ahead().any(|it| it.shape() == after.shape());
            Some(Guess::Move(Advice::new(board, line[0], wanted, makes_progress)?, line))
        });
        advised.unwrap_or(if self.dead_end == Some(*board) {
            Guess::Nothing
        } else {
            Guess::NotMade
        })
    }

    /// Whether the line goes to a position of this shape.
    pub fn leads_to(&self, shape: &Shape) -> bool {
        let whole = self.routes.values().max_by_key(|route| route.moves_left());
        whole.is_some_and(|route| route.boards_ahead().any(|board| board.shape() == *shape))
    }
}
