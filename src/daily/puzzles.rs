//! The daily puzzle: a position from a real game of FreeCell, to be finished in a few moves.

use chrono::NaiveDate;

use super::weeks::entry_for;
use crate::{
    notation::{Dialect, Solution},
    rules::{Board, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub board: Board,
    pub most_moves: usize,
}

impl Puzzle {
    pub fn on(date: NaiveDate) -> Self {
        let line = entry_for(include_str!("../../assets/daily/puzzles.txt"), date);
        Self::read(line).expect("a test reads every line of the table")
    }

    /// A line has the most moves, the deal, and the moves that lead from the deal to the position.
    pub(super) fn read(line: &str) -> Option<Self> {
        let (most_moves, rest) = line.split_once(' ')?;
        let (deal, moves) = rest.split_once(' ')?;
        let first = Board::deal(Rules::default(), deal.parse().ok()?);
        let replay = Solution::read(moves, first.rules()).ok()?.replay(&first, Dialect::Standard);
        let most_moves = most_moves.parse().ok()?;
        replay.illegal.is_none().then_some(Self { board: replay.board, most_moves })
    }
}
