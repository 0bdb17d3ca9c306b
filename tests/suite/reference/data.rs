//! Published solutions and boards.

use std::{fs, path::PathBuf};

use freecell::{
    notation::{BoardError, Dialect, Solution, decode, read_board, write_board, write_solution},
    rules::{Board, Options, PileId, Rules, Variant},
};

use crate::{
    cli::run_with,
    support::{deal, options},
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
