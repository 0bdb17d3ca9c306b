//! `freecell game`, and the other commands with games beyond the first seven.

use std::{fs, path::Path};

use assert_cmd::Command;
use tempfile::TempDir;

use super::{Outcome, PROGRAM, file, path, run, run_with};

fn run_in(folder: &Path, words: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.args(words.split(' ')).env("FREECELL_DATA_DIR", folder).output().unwrap().into()
}

#[test]
fn a_new_game_is_listed_checked_shown_and_dealt() {
    let folder = TempDir::new().unwrap();
    let run = |words| run_in(folder.path(), words);
    assert_eq!(run("game list").stdout.lines().count(), 30);
    let path = run("game new my-yukon --from yukon").stdout.trim().to_owned();
    assert!(run("game list").stdout.lines().last().unwrap().starts_with("my-yukon "));
    assert_eq!(run("game check my-yukon").stdout, "My yukon is valid: 52 cards in 11 piles.\n");
    assert_eq!(run("game show my-yukon").stdout, fs::read_to_string(&path).unwrap());
    assert_eq!(run("deal 1 --game my-yukon"), run("deal 1 --game yukon"));
    assert_eq!(run_with("deal 1 --game", &[&path], ""), run("deal 1 --game yukon"));
    run("game new my-yukon").assert_refused("already a game called my-yukon");
    run("game new ../outside").assert_refused("letters, digits and hyphens");

    fs::write(&path, fs::read_to_string(&path).unwrap().replace("space:", "spcae:")).unwrap();
    let checked = run("game check my-yukon");
    assert_eq!(checked.status, 1);
    assert!(
        checked.stderr.contains("my-yukon.ron: line ") && checked.stderr.contains("mean `space`?")
    );
    run("deal 1 --game my-yukon").assert_refused("did you mean `space`?");
    run("game check missing.ron").assert_refused("cannot read missing.ron");
}

#[test]
fn every_recorded_win_of_a_later_game_passes_from_its_number_and_from_its_board() {
    for (game, number) in [("spider", 3), ("pyramid", 1), ("la-belle-lucie", 1), ("canfield", 4)] {
        let win = format!("{}/tests/fixtures/wins/{game}-{number}.txt", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(run_with(&format!("check --game {game} {number}"), &[&win], "").status, 0);
        let board = run(&format!("deal {number} --game {game}")).stdout;
        assert_eq!(run_with(&format!("check --game {game} -"), &[&win], board).status, 0);
    }
}

#[test]
fn a_deck_is_dealt_however_it_is_spread_over_lines() {
    let rows = run("deal 1 --game pyramid").stdout;
    let stock = rows.lines().find_map(|line| line.strip_prefix("Stock:")).unwrap();
    let pyramid = rows.lines().filter_map(|line| line.strip_prefix(':'));
    let deck: Vec<&str> = pyramid.chain(stock.split_whitespace().rev()).collect();
    let win = format!("{}/tests/fixtures/wins/pyramid-1.txt", env!("CARGO_MANIFEST_DIR"));
    let check = |deck: &[&str]| {
        run_with("check --game pyramid --deck", &[path(&file(deck.join("\n"))), &win], "")
    };
    assert_eq!(check(&deck).status, 0);
    check(&deck[1..]).assert_refused("missing from the board: JD");
}

#[test]
fn a_search_that_runs_out_of_time_is_undecided_and_a_wrong_option_lists_the_right_ones() {
    let solved = run("solve 1 --game spider --suits 4 --time-limit 0");
    assert_eq!((solved.status, solved.stdout.starts_with("# unknown")), (3, true));
    run("deal 1 --game spider --suits 3").assert_refused("Spider takes 1, 2 or 4 suits, not 3");
    run("deal 1 --game golf --passes 2").assert_refused("Golf has no choice of passes");
}

/// The fixtures are what `pysol-cards` prints for these deals.
#[test]
fn the_deals_that_follow_pysolfc_are_the_boards_that_it_prints() {
    let text = include_str!("../../fixtures/pysol-cards.txt");
    let boards: Vec<&str> = text.split("\n## ").skip(1).collect();
    assert_eq!(boards.len(), 27);
    for (flags, printed) in boards.into_iter().map(|board| board.split_once('\n').unwrap()) {
        let cards = |text: &str| -> Vec<String> {
            let columns = text.lines().filter(|line| line.starts_with(':') || !line.contains(':'));
            columns
                .map(|line| line.trim_start_matches(':').trim().to_owned())
                .filter(|it| !it.is_empty())
                .collect()
        };
        assert_eq!(cards(&run(&format!("deal {flags}")).stdout), cards(printed), "{flags}");
        // Drawing through a stock shows whether the rest of the printed board is read as dealt.
        let (number, game) = flags.split_once(' ').unwrap();
        let moves = file("s 1h s 2h s 3h");
        let from_text = run_with(&format!("check {game} -"), &[path(&moves)], printed);
        assert_eq!(
            from_text,
            run_with(&format!("check {game} {number}"), &[path(&moves)], ""),
            "{flags}"
        );
    }
}
