//! A recorded win of each game.

use std::{fs, time::Duration};

use super::meaning;
use crate::{
    notation::{Dialect, Solution, write_solution},
    rules::{Autoplay, DealNumber, Game, GameId, Rules, Start, Step},
    solver::{Goal, Solver, Verdict},
};

/// Plays the game's win from `tests/fixtures/wins`, with safe autoplay.
pub(crate) fn recorded_win(rules: Rules) -> Game {
    let folder = format!("{}/tests/fixtures/wins", env!("CARGO_MANIFEST_DIR"));
    let number_of = |file: &str| {
        file.strip_prefix(rules.game().name())?
            .strip_prefix('-')?
            .strip_suffix(".txt")?
            .parse::<DealNumber>()
            .ok()
    };
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let number = files.filter_map(|file| number_of(file.to_str()?)).min();
    let number = number.unwrap_or_else(|| panic!("{folder} has no win of {rules}"));
    let text =
        fs::read_to_string(format!("{folder}/{}-{number}.txt", rules.game().name())).unwrap();
    let mut game = Game::new(Start::Deal(rules, number));
    for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        // The file also has the moves with which a game finishes itself.
        if game.board().is_won() {
            break;
        }
        let made = meaning(game.board(), word).unwrap();
        game.play(Step::new(made, Autoplay::Safe, Duration::ZERO)).unwrap();
    }
    game
}

#[test]
fn every_game_has_a_win_that_replays_in_both_dialects() {
    for rules in GameId::built_in().into_iter().map(Rules::from) {
        let game = recorded_win(rules);
        assert!(game.board().is_won(), "{rules}");
        let first = game.record().start.board();
        for dialect in [Dialect::Standard, Dialect::Explicit] {
            let text = write_solution(&first, &game.all_moves(), dialect).unwrap();
            assert!(Solution::read(&text, rules).unwrap().check(&first).board.is_won(), "{rules}");
        }
    }
}

#[test]
fn the_solver_never_calls_a_position_of_a_win_unwinnable() {
    for rules in GameId::built_in().into_iter().map(Rules::from) {
        for board in recorded_win(rules).boards().step_by(9) {
            let mut solver = Solver::new(16 << 20);
            solver.start(board, Goal::Any);
            solver.run(500);
            match solver.verdict() {
                Verdict::Winnable(moves) => assert!(board.after_all(&moves).is_won(), "{rules}"),
                verdict => assert_eq!(verdict, Verdict::Unknown, "{rules}"),
            }
        }
    }
}
