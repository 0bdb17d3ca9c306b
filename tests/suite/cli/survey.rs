//! `freecell survey`.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use serde_json::Value;

use super::{PROGRAM, run, run_with};

fn first_words(text: &str, count: usize) -> Vec<String> {
    text.lines().map(|line| line.split(' ').take(count).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn any_number_of_jobs_prints_the_same_lines_in_order() {
    let alone = run("survey 150-170 --cells 0 --jobs 1");
    assert_eq!(run("survey 150-170 --cells 0 --jobs 5").stdout, alone.stdout);
    let verdict = |deal| if deal == 164 { "winnable" } else { "unwinnable" };
    let expected: Vec<String> =
        (150..=170).map(|deal| format!("{deal} {}", verdict(deal))).collect();
    assert_eq!((alone.status, first_words(&alone.stdout, 2)), (0, expected));
    // With no terminal there is no progress bar.
    assert!(alone.stderr.starts_with("1 winnable, 20 unwinnable and 0 unknown in "), "{alone:?}");
    assert_eq!(alone.stderr.lines().count(), 1);
}

#[test]
fn a_deal_that_needs_more_than_one_jobs_share_of_the_memory_gets_it() {
    assert_eq!(run("solve 11982 --memory 1").status, 3);
    let survey = |jobs| run(&format!("survey 11970-12001 --memory 32 --jobs {jobs}")).stdout;
    assert!(survey(32).contains("11982 unwinnable") && survey(32) == survey(1));
}

#[test]
fn each_json_line_is_what_solve_prints() {
    let solved: String = (7..=9).map(|deal| run(&format!("solve {deal} --json")).stdout).collect();
    assert_eq!(run("survey 7-9 --json").stdout, solved);
    assert!(solved.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
}

#[test]
fn verifying_the_wins_changes_no_line() {
    let games = ["freecell --columns 10", "seahaven", "klondike", "bisley", "king-albert"];
    for (game, deals) in games.into_iter().zip(["1-20", "1-3", "3", "1", "3"]) {
        let trusted = run(&format!("survey {deals} --game {game}"));
        assert!(trusted.stdout.contains(" winnable "), "{trusted:?}");
        assert_eq!(run(&format!("survey {deals} --game {game} --verify")).stdout, trusted.stdout);
    }
}

#[test]
fn a_line_of_text_ends_with_the_win() {
    let line = run("survey 617").stdout;
    let win = line.strip_prefix("617 winnable ").unwrap();
    assert_eq!(run_with("check 617 -", &[], win).status, 0);
}

#[test]
fn a_list_is_put_in_deal_order() {
    let list = "# Favourites\r\n617 3\r\n\r\n-1 # a joke\r\n3\r\n1,000\r\n";
    let outcome = run_with("survey --list - --cells 0 --time-limit 0", &[], list);
    assert_eq!(first_words(&outcome.stdout, 1), ["-1", "3", "617", "1000"]);
    let empty = run_with("survey --list -", &[], "");
    assert_eq!((empty.status, empty.stdout.as_str()), (0, ""));
}

#[test]
fn the_time_limit_is_for_each_deal() {
    let outcome = run_with("survey --list - --time-limit 0.05", &[], "219837216 1252215044");
    assert_eq!(outcome.stdout, "219837216 unknown\n1252215044 unknown\n");
    assert_eq!(outcome.status, 0);
}

#[test]
fn lines_stream_and_a_closed_pipe_ends_the_survey_quietly() {
    let mut child = Command::new(PROGRAM)
        .args(["survey", "1-8589934591", "--jobs", "2"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("1 winnable "));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_input_is_refused() {
    for range in ["0-5", "1-", "a-b", "1-8589934592", "1-2-3"] {
        run(&format!("survey {range}")).assert_refused("a range is two deals");
    }
    run("survey 9-3").assert_refused("the first deal is after the last");
    run("survey").assert_refused("required");
    run("survey 1-2 --list -").assert_refused("cannot be used with");
    run("survey 1-2 --jobs 0").assert_refused("from 1 to 1024");
    run("survey 1-2 --draw 3").assert_refused("no stock");
    run("survey --list no-such-file").assert_refused("cannot read no-such-file");
    run_with("survey --list -", &[], "1\n2 x3").assert_refused("line 2: \"x3\" is not a deal");
}
