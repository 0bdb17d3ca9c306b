//! The solver's verdicts and promises, in every game.

mod budget;
mod exhaustive;
mod lengths;
mod lines;
mod plain;
mod positions;
mod take_back;

use freecell::{
    rules::{Board, Move},
    solver::{Goal, Solver, Verdict},
};

/// The verdict after some nodes. A win is checked by playing it.
pub fn solve(board: &Board, goal: Goal, nodes: u64) -> Verdict {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
    solver.start(board, goal);
    solver.run(nodes);
    let verdict = solver.verdict();
    if let Verdict::Winnable(moves) = &verdict {
        assert_wins(board, moves);
    }
    verdict
}

pub fn win(board: &Board, goal: Goal, nodes: u64) -> Option<Vec<Move>> {
    match solve(board, goal, nodes) {
        Verdict::Winnable(moves) => Some(moves),
        _ => None,
    }
}

#[track_caller]
fn assert_wins(start: &Board, moves: &[Move]) {
    let mut board = *start;
    for &next in moves {
        assert_eq!(board.play(next), Ok(()), "{next:?} in a win of {start:?}");
    }
    assert!(board.is_won(), "the win of {start:?} stops at {board:?}");
}
