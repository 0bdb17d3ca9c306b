//! Published solutions, boards and lists of deals. `scripts/check-solver` checks the whole lists.

use std::{fs, path::PathBuf};

use freecell::{
    notation::{BoardError, Dialect, Solution, decode, read_board, write_board, write_solution},
    rules::{Autoplay, Board, Card, Options, PileId, Rules, Variant},
    solver::{Goal, Verdict},
};

use crate::{
    cli::run_with,
    solver::solve,
    support::{card, deal, freecell, options, played},
};

fn folder(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../shared/data", name].iter().collect()
}

fn files(name: &str) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(folder(name)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path)).collect()
}

fn board(name: &str, options: Options) -> Result<Board, BoardError> {
    let bytes = fs::read(folder("boards").join(format!("{name}.board"))).unwrap();
    read_board(&decode(&bytes), Variant::FreeCell, options)
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_published_solutions_win() {
    let solutions = files("solutions");
    assert!(solutions.len() >= 7);
    for (number, path) in solutions {
        let outcome = run_with("check", &[&number, path.to_str().unwrap()], "");
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "deal {number}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn we_write_the_published_solutions_as_they_are() {
    for (number, path) in files("solutions") {
        let start = deal(Rules::default(), number.parse().unwrap());
        let published = Solution::read(&fs::read_to_string(path).unwrap(), start.rules()).unwrap();
        let ours = write_solution(&start, &published.check(&start).moves, Dialect::Standard);
        assert_eq!(Solution::read(&ours.unwrap(), start.rules()), Ok(published), "deal {number}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_board_without_a_stray_token_reads() {
    let boards = files("boards");
    assert!(boards.len() >= 11);
    for (name, _) in boards.iter().filter(|(name, _)| !name.contains("stray")) {
        let cells = [("2freecells", 2), ("zero-freecells", 0)];
        let cells =
            cells.iter().find(|(start, _)| name.starts_with(start)).map(|&(_, cells)| cells);
        let options = options(|options| options.cells = cells);
        let read = board(name, options).unwrap();
        assert_eq!(read.rules().columns(), if name.ends_with("7-cols") { 7 } else { 8 }, "{name}");
        assert_eq!(read_board(&write_board(&read), Variant::FreeCell, options), Ok(read));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_boards_are_what_they_say() {
    let usual = |name| board(name, Options::default());
    assert_eq!(usual("24-with-no-trailing-newline"), Ok(deal(Rules::default(), 24)));
    assert_eq!(usual("ms24-with-founds-0"), Ok(deal(Rules::default(), 24)));
    assert_eq!(usual("ms-freecell-game-minus-2"), Ok(deal(Rules::default(), -2)));
    assert!(usual("24-mid").unwrap().pile(PileId::Column(2)).is_empty());
    assert!(board("24-with-7-cols", options(|options| options.columns = Some(8))).is_err());
    for (name, line) in [("24-with-stray-d-char", 8), ("24-with-stray-d-char-in-freecells", 1)] {
        let error = usual(name).unwrap_err();
        assert_eq!(error.line(), Some(line));
        assert!(error.to_string().contains("\"d\""), "{error}");
    }
}

fn reported(name: &str) -> String {
    folder("reported").join(format!("{name}.txt")).to_str().unwrap().to_owned()
}

fn reported_board(name: &str, variant: Variant) -> Board {
    read_board(&decode(&fs::read(reported(name)).unwrap()), variant, Options::default()).unwrap()
}

#[test]
#[ignore = "needs ../shared/data"]
fn positions_in_rows_are_what_they_say() {
    let read = |name| reported_board(name, Variant::FreeCell);
    assert_eq!(read("rows-1-with-labels"), deal(Rules::default(), 1));
    let after =
        |number, moves| *played(deal(Rules::default(), number), Autoplay::Off, moves).board();
    assert_eq!(read("rows-24-with-cells"), after(24, "4h 7a 7b 7h 1c 1d a1"));
    let lost = read("rows-11982-after-one-move");
    assert_eq!((lost.rules(), lost.pile(PileId::Column(1)).len()), (Rules::default(), 8));
    let verdicts =
        [("rows-1-with-labels", 0), ("rows-24-with-cells", 0), ("rows-11982-after-one-move", 1)];
    for (name, status) in verdicts {
        assert_eq!(run_with("solve", &[&reported(name)], "").status, status, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_talon_from_pysol_is_drawn_from_its_first_card() {
    let board = reported_board("klondike-with-talon", Variant::Klondike);
    assert_eq!(board.top(PileId::Stock), Some(card("TC")));
    assert_eq!(Card::all().filter(|&card| !board.is_face_up(card)).count(), 24 + 21);
    let solved = run_with("solve --game klondike", &[&reported("klondike-with-talon")], "");
    assert_eq!(solved.status, 0);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_catalogs_solutions_win() {
    for number in ["10", "63", "11114"] {
        let path = reported(&format!("solution-{number}"));
        let moves = fs::read_to_string(&path).unwrap().split_whitespace().count();
        let outcome = run_with("check", &[number, &path], "");
        assert_eq!(outcome.stdout, format!("Wins in {moves} moves (catalog dialect).\n"));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "deal {number}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_published_solution_that_is_cut_short_stops_with_no_win_and_no_illegal_move() {
    let catalog = ["10", "63", "11114"]
        .map(|number| (number.to_owned(), reported(&format!("solution-{number}")).into()));
    for (number, path) in files("solutions").into_iter().chain(catalog) {
        let start = deal(Rules::default(), number.parse().unwrap());
        let text = fs::read_to_string(path).unwrap();
        let words: Vec<&str> = text.split_whitespace().collect();
        for kept in 0..words.len() {
            let solution = Solution::read(&words[..kept].join(" "), start.rules()).unwrap();
            let replay = solution.check(&start);
            assert_eq!((replay.board.is_won(), replay.illegal), (false, None), "deal {number}");
        }
    }
}

fn listed(name: &str) -> Vec<i64> {
    let text = fs::read_to_string(folder(&format!("{name}.txt"))).unwrap();
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

fn is_winnable(board: &Board) -> bool {
    let verdict = solve(board, Goal::Any, u64::MAX);
    assert_ne!(verdict, Verdict::Unknown, "{board:?}");
    verdict != Verdict::Unwinnable
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_solver_loses_just_the_listed_deals_with_four_cells_and_with_three() {
    let lists = [
        (4, "unwinnable-4-cells-to-1000000", 11_900..=12_100),
        (3, "unwinnable-3-cells-to-32000", 1..=300),
    ];
    for (cells, name, numbers) in lists {
        let theirs: Vec<i64> = listed(name).into_iter().filter(|n| numbers.contains(n)).collect();
        let lost = numbers.filter(|&number| !is_winnable(&deal(freecell(cells, 8), number)));
        assert!(!theirs.is_empty());
        assert_eq!(lost.collect::<Vec<_>>(), theirs, "{cells} cells");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_solver_wins_just_the_listed_deals_with_no_cells() {
    let theirs = listed("winnable-0-cells-to-32000");
    for number in (1..=1000).chain(theirs.iter().copied()) {
        let board = deal(freecell(0, 8), number);
        assert_eq!(is_winnable(&board), theirs.contains(&number), "deal {number}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_solver_agrees_with_each_board() {
    let boards = [
        ("24-mid", 4, true),
        ("24-mid-with-colons", 4, true),
        ("24-mod-to-test-fc-to-empty-s", 4, true),
        ("24-with-no-trailing-newline", 4, true),
        ("ms24-with-founds-0", 4, true),
        ("2freecells-24-mid-with-colons", 2, true),
        // It is listed as unwinnable, and fc-solve's usual moves find no win, but there is one.
        ("zero-freecells-4080477571.mid.fc", 0, true),
        ("ms-freecell-game-minus-2", 4, false),
    ];
    for (name, cells, expected) in boards {
        let board = board(name, options(|options| options.cells = Some(cells))).unwrap();
        assert_eq!(is_winnable(&board), expected, "{name}");
    }
}
