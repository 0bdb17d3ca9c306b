//! Slices of work, the memory cap, and giving the same answer every time.

use freecell::{
    rules::{Board, Rules, Variant},
    solver::{Goal, Solver, Verdict},
};

use super::solve;
use crate::support::{deal, draw_three, every_rules, freecell, position, with_take_back};

fn outcome(solver: &mut Solver, board: &Board, slices: &[u64]) -> (bool, u64, Verdict) {
    solver.start(board, Goal::Short);
    let is_finished = slices.iter().fold(false, |_, &nodes| solver.run(nodes));
    (is_finished, solver.nodes(), solver.verdict())
}

#[test]
fn neither_the_slices_nor_earlier_work_change_the_result() {
    let mut used = Solver::new(Solver::DEFAULT_MEMORY);
    let uneven = [1, 0, 7, 992].repeat(4);
    // The last game is soon proved lost without take-back, so the general search takes over part of
    // the way through.
    for rules in every_rules().into_iter().chain([with_take_back(freecell(1, 6))]) {
        let board = deal(rules, 3);
        let whole = outcome(&mut Solver::new(Solver::DEFAULT_MEMORY), &board, &[4000]);
        assert_eq!(outcome(&mut used, &board, &uneven), whole, "{rules}");
        assert!(!used.is_out_of_memory());
    }
}

#[test]
fn a_slice_ends_near_its_budget() {
    for rules in every_rules() {
        let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
        let (is_finished, nodes, _) = outcome(&mut solver, &deal(rules, 1), &[100]);
        assert!(nodes < 200 && (is_finished || nodes >= 100), "{rules}: {nodes}");
    }
}

#[test]
fn running_out_of_memory_is_unknown_and_final() {
    let hard = [deal(Rules::default(), 11_982), deal(draw_three(), 1), deal(Variant::Klondike, 1)];
    for board in hard {
        for memory in [0, 20_000] {
            let mut solver = Solver::new(memory);
            solver.start(&board, Goal::Any);
            assert!(solver.run(u64::MAX) && solver.run(u64::MAX) && solver.is_out_of_memory());
            assert_eq!(solver.verdict(), Verdict::Unknown, "{board:?}");
        }
    }
}

#[test]
fn nothing_is_known_before_any_work() {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
    assert_eq!((solver.run(1), solver.verdict()), (true, Verdict::Unknown));
    for rules in every_rules() {
        assert_eq!(outcome(&mut solver, &deal(rules, 1), &[0]), (false, 0, Verdict::Unknown));
    }
}

#[test]
fn a_won_board_needs_no_moves() {
    for rules in every_rules() {
        let won = position(rules, "Foundations: H-K C-K D-K S-K");
        for goal in [Goal::Any, Goal::Short] {
            assert_eq!(solve(&won, goal, 100), Verdict::Winnable(Vec::new()), "{rules}");
        }
    }
}

#[test]
fn the_whole_deck_may_lie_in_one_column() {
    for rules in every_rules() {
        solve(&position(rules, ": *"), Goal::Short, 500);
    }
}
