//! The searches on whole deals of the built-in games.

use crate::{
    notation::{Dialect, write_solution},
    rules::{
        Board, DealNumber, GameId,
        tests::games::{all_rules, recorded_win, rules_of},
    },
    solver::{
        Goal, Solver, Verdict,
        choice::{SearchChoice, SearchKind, choose},
    },
};

fn deal(name: &str, number: i64) -> Board {
    Board::deal(rules_of(name), DealNumber::new(number).unwrap())
}

fn started(board: &Board, goal: Goal, memory: usize) -> Solver {
    let mut solver = Solver::new(memory);
    solver.start(board, goal);
    solver
}

#[test]
fn the_end_of_every_game_is_solved_in_a_way_that_agrees_with_autoplay() {
    for game in GameId::built_in() {
        let win = recorded_win(game.into());
        let board = win.boards().nth(win.record().steps.len().saturating_sub(15)).unwrap();
        let mut solver = started(board, Goal::Any, Solver::DEFAULT_MEMORY);
        solver.run(1_000_000);
        let Verdict::Winnable(moves) = solver.verdict() else { panic!("{game} has no win") };
        assert!(board.after_all(&moves).is_won(), "{game}");
        assert!(write_solution(board, &moves, Dialect::Standard).is_ok(), "{game}");
    }
}

#[test]
fn a_verdict_does_not_depend_on_how_the_work_is_divided() {
    for rules in all_rules() {
        let board = Board::deal(rules, DealNumber::FIRST);
        let [mut at_once, mut in_slices] = [(); 2].map(|()| started(&board, Goal::Short, 1 << 30));
        at_once.run(3000);
        (0..100).for_each(|_| _ = in_slices.run(30));
        assert_eq!(at_once.verdict(), in_slices.verdict(), "{rules}");
    }
}

#[test]
fn a_search_that_runs_out_of_memory_claims_nothing() {
    for name in ["forty-thieves", "black-hole"] {
        let mut solver = started(&deal(name, 2), Goal::Any, 20_000);
        assert!(solver.run(u64::MAX) && solver.is_out_of_memory(), "{name}");
        assert_eq!(solver.verdict(), Verdict::Unknown, "{name}");
    }
}

#[test]
fn more_work_makes_a_short_win_shorter() {
    for name in ["tripeaks", "yukon"] {
        let length = |goal, number| {
            let mut solver = started(&deal(name, number), goal, 1 << 30);
            solver.run(40_000);
            if let Verdict::Winnable(moves) = solver.verdict() { moves.len() } else { 0 }
        };
        let total = |goal| (1..=4).map(|number| length(goal, number)).sum::<usize>();
        assert!(total(Goal::Short) < total(Goal::Any), "{name}");
    }
}

#[test]
fn a_search_is_chosen_by_the_rules_and_not_by_the_name() {
    let text = rules_of("freecell").game().text();
    let is_general = |name, text: &str| {
        let choice = choose(GameId::load(name, text).unwrap().into());
        matches!(choice, SearchChoice::Other(SearchKind::General(_)))
    };
    assert!(!is_general("renamed", &text.replace("\"FreeCell\"", "\"Mine\"")));
    assert!(is_general("freecell", &text.replace("Supermove", "Run")));
    assert!(is_general("freecell", &text.replace("AlternateColours", "SameColour")));
}

#[test]
#[ignore = "needs ../shared/data"]
fn reference_data_has_the_same_verdicts_for_pyramid() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/pyramid/decks.txt");
    let text = std::fs::read_to_string(path).unwrap();
    // The tests are not optimised, so `scripts/bench-solver pyramid` checks the rest.
    for line in text.lines().take(40) {
        let (shortest, deck) = line.split_once(' ').unwrap();
        let read = crate::notation::read_deck(
            deck,
            rules_of("pyramid"),
            crate::notation::Unknowns::Refused,
        );
        let mut solver = started(&read.unwrap().board, Goal::Any, 1 << 30);
        solver.run(u64::MAX);
        match (solver.verdict(), shortest.parse().unwrap()) {
            (Verdict::Winnable(moves), shortest @ 1..) => {
                assert!(moves.len() >= shortest, "{line}")
            }
            (verdict, shortest) => {
                assert_eq!((verdict, shortest), (Verdict::Unwinnable, 0), "{line}")
            }
        }
    }
}
