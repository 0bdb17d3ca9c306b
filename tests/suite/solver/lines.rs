//! Wins go along with autoplay, and short ones get shorter.

use freecell::{
    notation::{Dialect, Solution, write_solution},
    rules::{Autoplay, Board, Move, Rules, Variant},
    solver::{Goal, Solver, Verdict},
};

use super::win;
use crate::support::{deal, draw_three};

fn games() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().map(|&variant| variant.into()).chain([draw_three()])
}

/// The first few deals that are won without much work.
fn easy_deals(rules: Rules) -> Vec<(Board, Vec<Move>)> {
    let boards = (1..50).map(|number| deal(rules, number));
    let wins = boards.filter_map(|board| Some((board, win(&board, Goal::Any, 3000)?)));
    let easy: Vec<_> = wins.take(2).collect();
    assert_eq!(easy.len(), 2, "{rules}");
    easy
}

fn move_count(board: &Board, moves: &[Move]) -> usize {
    let text = write_solution(board, moves, Dialect::Standard).unwrap();
    let solution = Solution::read(&text, board.rules()).unwrap();
    assert!(solution.replay(board, Dialect::Standard).board.is_won());
    solution.len()
}

#[test]
fn a_win_sends_home_whatever_autoplay_would() {
    for (mut board, moves) in games().flat_map(easy_deals) {
        for next in moves {
            let automatic = { board }.autoplay(Autoplay::Safe);
            assert!(automatic.is_empty() || next.to.is_home(), "{next:?} on {board:?}");
            board.play(next).unwrap();
        }
    }
}

#[test]
fn a_short_win_only_improves() {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
    for rules in games() {
        let (mut first, mut last) = (0, 0);
        for (board, any) in easy_deals(rules) {
            solver.start(&board, Goal::Short);
            let mut counts = vec![move_count(&board, &any)];
            for _ in 0..4 {
                solver.run(4000);
                let Verdict::Winnable(moves) = solver.verdict() else { panic!("{board:?}") };
                counts.push(move_count(&board, &moves));
            }
            assert!(counts.iter().rev().is_sorted(), "{counts:?} for {board:?}");
            (first, last) = (first + counts[0], last + counts[4]);
        }
        assert!(last < first, "{rules}: {first} moves became {last}");
    }
}
