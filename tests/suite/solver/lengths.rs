//! Checks that no win is absurdly long, even where the search has many moves to choose from.

use freecell::{
    rules::{Board, Rules, Variant},
    solver::{Goal, Solver, Verdict},
};

use super::win;
use crate::support::{deal, freecell, position};

/// A stock in such an order that the first win goes through it again and again, in 319 moves.
fn awkward_stock() -> Board {
    let text = "Stock: AC 8S 2C 3S TC 6D 8H 4D KC 5D 6H 9H 7S 5H 4H QC 3D 6S JS JH 6C 3H 7H 4C
        : 9D
        : <4S> 9S
        : <AD> <2H> 3C
        : <KH> <KD> <AS> 8C
        : <5S> <JD> <AH> <TH> 7C
        : <5C> <TD> <TS> <QD> <2S> KS
        : <QH> <7D> <JC> <QS> <9C> <2D> 8D";
    position(Variant::Klondike, &text.replace('\n', "/"))
}

/// If the scores go beyond the queue's range, the search takes thousands of moves to win each of
/// these.
#[test]
fn a_deal_with_wide_plateaus_is_won_in_under_150_moves() {
    let deals = [
        (Rules::default(), 338_741_497, Goal::Short, 700_000),
        (freecell(2, 8), 3941, Goal::Any, 150_000),
        (freecell(4, 6), 193, Goal::Any, 150_000),
        (freecell(0, 10), 675, Goal::Any, 150_000),
    ];
    for (rules, number, goal, nodes) in deals {
        let moves = win(&deal(rules, number), goal, nodes).expect("the deal has a win").len();
        assert!(moves < 150, "{rules}, deal {number}: {moves} moves");
    }
}

#[test]
fn a_long_first_win_is_trimmed_before_it_is_given_however_the_work_is_sliced() {
    // The first win of this FreeCell deal has 160 moves.
    for (board, most) in [(deal(freecell(10, 4), 557), 150), (awkward_stock(), 300)] {
        for goal in [Goal::Any, Goal::Short] {
            let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
            solver.start(&board, goal);
            let mut slices = 0;
            let first = loop {
                let is_finished = solver.run(7);
                slices += 1;
                match solver.verdict() {
                    Verdict::Winnable(moves) => break moves,
                    _ => assert!(!is_finished, "{board:?}"),
                }
            };
            assert!(first.len() <= most, "{} moves for {board:?}", first.len());
            assert_eq!(win(&board, goal, 7 * slices), Some(first));
        }
    }
}
