//! Freecell Solver's programs.

use assert_cmd::Command;
use freecell::{
    notation::{read_board, write_board},
    rules::{Autoplay, Board, DealNumber, Options, Rules, Variant},
};

use crate::{
    cli::{file, flags, path, run_with},
    support::{deal, freecell, played},
    wins::every_win,
};

/// Everything that `fc-solve -m -snx` shows in a terminal, if it finds a win.
fn solve(board: &Board) -> Option<String> {
    let rules = board.rules();
    let output = Command::new("fc-solve")
        .args(["-g", &rules.variant().name().replace('-', "_")])
        .args(["--freecells-num", &rules.cells().to_string()])
        .args(["--stacks-num", &rules.columns().to_string()])
        .args(["-m", "-snx", "-mi", "20000"])
        .write_stdin(write_board(board))
        .output()
        .unwrap();
    let shown = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert!(shown.contains("Total number of states"), "{shown}\nfor {board:?}");
    shown.contains("This game is solveable").then_some(shown)
}

fn assert_wins(board: &Board, solution: String) {
    let check = format!("check {}", flags(board.rules()));
    let outcome = run_with(&check, &[path(&file(write_board(board))), "-"], solution);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{board:?}");
}

const SOLVABLE: [Variant; 4] =
    [Variant::FreeCell, Variant::BakersGame, Variant::EightOff, Variant::Seahaven];

#[test]
#[ignore = "needs freecell-solver-bin"]
fn what_fc_solve_prints_wins() {
    let sizes = [freecell(8, 4), freecell(8, 10), freecell(1, 10)];
    for rules in SOLVABLE.map(Rules::from).into_iter().chain(sizes) {
        let boards = (1..=12).map(|number| deal(rules, number));
        let solved: Vec<_> = boards.filter_map(|board| Some((board, solve(&board)?))).collect();
        assert!(solved.len() >= 3, "{rules}");
        solved.into_iter().for_each(|(board, solution)| assert_wins(&board, solution));
    }
}

#[test]
#[ignore = "needs freecell-solver-bin"]
fn fc_solve_reads_our_boards_in_mid_game() {
    for win in every_win().iter().filter(|win| SOLVABLE.contains(&win.start.rules().variant())) {
        let words: Vec<&str> = win.words().collect();
        for left in [3, 10, 20] {
            let game = played(win.start, Autoplay::Safe, &words[..words.len() - left].join(" "));
            assert_wins(game.board(), solve(game.board()).unwrap());
        }
    }
}

#[test]
#[ignore = "needs freecell-solver-bin"]
fn deals_match_in_all_three_ranges() {
    let edges = [1, (1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32, DealNumber::LAST.get()];
    let spread = (1..DealNumber::LAST.get()).step_by(429_496_711);
    for number in spread.chain(edges).chain([617, 11_982, 1_000_000]) {
        let mut command = Command::new("make-microsoft-freecell-board");
        let theirs = command.args(["-t", &number.to_string()]).unwrap().stdout;
        let theirs =
            read_board(str::from_utf8(&theirs).unwrap(), Variant::FreeCell, Options::default());
        assert_eq!(theirs, Ok(deal(Rules::default(), number)), "deal {number}");
    }
}
