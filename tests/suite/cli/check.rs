use freecell::{notation::write_board, rules::Variant};

use super::{Outcome, file, flags, path, run, run_with};
use crate::wins::{every_win, win};

#[test]
fn a_win_of_each_game_is_status_0() {
    for win in every_win() {
        let check = format!("check {}", flags(win.start.rules()));
        let stdout = format!("Wins in {} moves (standard dialect).\n", win.words().count());
        let wins = Outcome { status: 0, stdout, stderr: String::new() };
        assert_eq!(run_with(&check, &[&win.number.to_string(), &win.path], ""), wins);
        assert_eq!(run_with(&check, &["-", &win.path], write_board(&win.start)), wins);
    }
}

#[test]
fn files_may_be_utf_16() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let win = win(Variant::FreeCell, 1);
    let board = file(utf_16(&write_board(&win.start)));
    assert_eq!(run_with("check", &[path(&board), "-"], utf_16(&win.text)).status, 0);
}

#[test]
fn an_unfinished_solution_is_status_1() {
    let outcome = run_with("check -1 -", &[], "1a");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (1, ""));
    assert!(outcome.stdout.starts_with("Does not win: 0 of 52 cards are home after 1 move "));
}

#[test]
fn an_illegal_move_is_status_1() {
    let outcome = run_with("check 1 - --cells 1", &[], "3a 32 7b");
    assert_eq!(outcome.status, 1);
    assert_eq!(outcome.stderr, "move 3 (7b, 8C) is illegal: This game does not have free cell 2\n");
}

#[test]
fn an_unreadable_token_is_status_2_even_after_an_illegal_move() {
    run_with("check 1 -", &[], "11\nzz").assert_refused("standard input: line 2, move 2: \"zz\"");
}

#[test]
fn moves_after_the_win_get_a_remark() {
    let outcome = run_with("check 1 -", &[], win(Variant::FreeCell, 1).text + "1h 2h");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, "ignored 2 moves after the win\n"));
}

#[test]
fn a_bad_board_is_named_with_its_file_and_line() {
    let board = file(": AS 2S\n: 3S 1X\n");
    let message = format!("{}: line 2: \"1X\" is not a card", path(&board));
    run_with("check", &[path(&board), "-"], "").assert_refused(&message);
}

#[test]
fn a_bad_board_is_told_where_to_find_a_good_one() {
    run_with("solve -", &[], "AS 2S")
        .assert_refused("\"freecell deal 1\" with the same rules prints a board");
}

#[test]
fn an_illegal_move_from_fc_solve_with_no_counts_names_the_flag_that_adds_them() {
    let stderr = |moves| run_with("check 1 -", &[], format!("-=-=-=-=-\n{moves}")).stderr;
    assert!(stderr("3a 32 7a").contains("use -m -snx"));
    assert!(!stderr("3a 32 7a 12v2").contains("use -m -snx"));
}

#[test]
fn arguments_that_name_nothing_are_refused() {
    run("check 0 -").assert_refused("1 to 8,589,934,591");
    run("check no-such-board -").assert_refused("cannot read no-such-board");
    run("check 1 .").assert_refused("cannot read .");
    run("check - -").assert_refused("cannot both come from standard input");
    run("check 1").assert_refused("<SOLUTION>");
}
