//! Freecell Solver's programs.

use assert_cmd::Command;
use freecell::{
    notation::{Solution, read_board, write_board},
    rules::{Autoplay, Board, DealNumber, Options, Rules, Variant},
};

use crate::{
    cli::{file, flags, path, run_with},
    support::{deal, freecell, played},
    wins::every_win,
};

/// Everything that `fc-solve` shows in a terminal with these flags, if it finds a win.
fn solve(board: &Board, form: &str) -> Option<String> {
    let rules = board.rules();
    let output = Command::new("fc-solve")
        .args(["-g", &rules.variant().name().replace('-', "_")])
        .args(["--freecells-num", &rules.cells().to_string()])
        .args(["--stacks-num", &rules.columns().to_string()])
        .args(["-mi", "20000"])
        .args(form.split_whitespace())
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

/// The flags for each way to print a solution: boards, sentences, words, and mixtures of them.
const FORMS: [&str; 7] = ["", "-p", "-m", "-m -snx", "-sam", "-p -t -sam", "-t -sam -snx"];

fn assert_every_form_wins(board: &Board) {
    FORMS.iter().for_each(|form| assert_wins(board, solve(board, form).unwrap()));
}

const SOLVABLE: [Variant; 4] =
    [Variant::FreeCell, Variant::BakersGame, Variant::EightOff, Variant::Seahaven];

#[test]
#[ignore = "needs freecell-solver-bin"]
fn what_fc_solve_prints_wins() {
    let sizes = [freecell(8, 4), freecell(8, 10), freecell(1, 10)];
    for rules in SOLVABLE.map(Rules::from).into_iter().chain(sizes) {
        let boards = (1..=12).map(|number| deal(rules, number));
        let solved: Vec<_> =
            boards.filter_map(|board| Some((board, solve(&board, "-m -snx")?))).collect();
        assert!(solved.len() >= 3, "{rules}");
        solved[..3].iter().for_each(|(board, _)| assert_every_form_wins(board));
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
            assert_every_form_wins(game.board());
        }
    }
}

#[test]
#[ignore = "needs freecell-solver-bin"]
fn each_board_that_fc_solve_prints_in_rows_is_the_position_after_its_move() {
    let games = SOLVABLE.map(Rules::from).into_iter().chain([freecell(2, 8), freecell(6, 7)]);
    for rules in games {
        let solved = |start| Some((start, solve(&start, "")?, solve(&start, "-m")?));
        let solved: Vec<_> = (1..=12).filter_map(|it| solved(deal(rules, it))).take(3).collect();
        assert_eq!(solved.len(), 3, "{rules}");
        for (mut board, boards, moves) in solved {
            let moves = Solution::read(&moves, rules).unwrap().check(&board).moves;
            let mut options = rules.options();
            options.columns = None;
            for (next, text) in moves.into_iter().zip(boards.split("====================").skip(1))
            {
                board.play(next).unwrap();
                assert_eq!(read_board(text, rules.variant(), options), Ok(board), "{text}");
            }
            assert!(board.is_won());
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

#[test]
#[ignore = "needs fc-solve"]
fn fc_solves_wins_of_the_later_games_pass() {
    for game in ["forecell", "beleaguered-castle", "streets-and-alleys", "simple-simon"] {
        let mut wins = 0;
        for (number, form) in (1..=16).zip(["-m -snx", "-m"].into_iter().cycle()) {
            let board = run_with(&format!("deal {number} --game {game}"), &[], "").stdout;
            let mut solver = Command::new("fc-solve");
            solver.args(["-g", &game.replace('-', "_"), "-mi", "20000"]).args(form.split(' '));
            let shown =
                String::from_utf8(solver.write_stdin(board).output().unwrap().stdout).unwrap();
            if shown.contains("This game is solveable") {
                let outcome = run_with(&format!("check {number} - --game {game}"), &[], shown);
                assert_eq!(outcome.status, 0, "{game} {number}: {outcome:?}");
                wins += 1;
            }
        }
        assert!(wins > 0, "{game}");
    }
}
