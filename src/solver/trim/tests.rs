//! Wins that were made long on purpose.

use proptest::{
    prelude::RngExt,
    test_runner::{RngAlgorithm, TestRng},
};

use super::{Trimmer, is_long, move_count};
use crate::{
    rules::{Autoplay, Board, Game, Move, Rules, Start, Step, Variant},
    solver::{Goal, Solver, Verdict},
    support::{deal, draw_three, freecell},
};

fn quick_win(board: &Board) -> Option<Vec<Move>> {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
    solver.start(board, Goal::Any);
    solver.run(5000);
    let Verdict::Winnable(win) = solver.verdict() else { return None };
    Some(win)
}

fn is_settled(board: &Board) -> bool {
    { *board }.autoplay(Autoplay::Safe).is_empty()
}

/// Makes up to `count` random moves that lose nothing: draws of one card, and moves that can be undone.
fn wander(board: &mut Board, count: usize, random: &mut TestRng) -> Vec<Move> {
    let next = |_| {
        let mut harmless = board.legal_moves();
        harmless.retain(|&next| {
            let after = board.after(next);
            let is_undone = after.check(next.reversed()).is_ok()
                && after.after(next.reversed()).shape() == board.shape();
            let is_draw = board.rules().turns_stock(next) && board.rules().draw() == 1;
            (is_undone || is_draw) && !next.to.is_home() && is_settled(&after)
        });
        let next = *harmless.get(random.random_range(0..harmless.len().max(1)))?;
        board.carry(next);
        Some(next)
    };
    (0..count).map_while(next).collect()
}

/// A win with random detours added to its first part.
fn wandering_win(start: &Board, random: &mut TestRng) -> Option<Vec<Move>> {
    let (mut board, mut moves) = (*start, Vec::new());
    for _ in 0..3 {
        for next in quick_win(&board)?.into_iter().take(10) {
            board.carry(next);
            moves.push(next);
        }
        moves.extend(board.autoplay(Autoplay::Safe));
        moves.extend(wander(&mut board, 300, random));
    }
    moves.extend(quick_win(&board)?);
    Some(moves)
}

#[test]
fn a_wandering_win_is_trimmed_in_every_game_and_still_goes_along_with_autoplay() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let usual = Variant::ALL.iter().map(|&variant| Rules::from(variant));
    for rules in usual.chain([draw_three(), freecell(2, 8), freecell(10, 5)]) {
        let long_win = |start| Some((start, wandering_win(&start, &mut random)?));
        let mut wins = (1..60).map(|number| deal(rules, number)).filter_map(long_win);
        let (mut board, long) = wins.find(|(_, win)| win.len() > 600).expect("one wanders far");
        let mut trimmer = Trimmer::new(&board, &long);
        let trimmed = (0..200_000).find_map(|_| trimmer.advance()).expect("the work is small");
        assert!(!is_long(&trimmed), "{rules}: {} moves became {}", long.len(), trimmed.len());
        for next in trimmed {
            assert!(next.to.is_home() || is_settled(&board), "{next:?} on {board:?}");
            assert_eq!(board.play(next), Ok(()), "{next:?} on {board:?}");
        }
        assert!(board.is_won(), "{rules}");
    }
}

#[test]
fn moves_are_counted_as_a_game_counts_them() {
    for number in 1..10 {
        let start = deal(Rules::default(), number);
        let (win, mut game) = (quick_win(&start).unwrap(), Game::new(Start::Board(start)));
        let play = |&next| game.play(Step::new(next, Autoplay::Wait, Default::default()));
        win.iter().try_for_each(play).unwrap();
        assert_eq!(move_count(&start, &win), game.move_count(), "deal {number}");
    }
}
