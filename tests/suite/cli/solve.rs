//! `freecell solve`.

use freecell::rules::{Rules, Variant};
use serde_json::{Value, json};

use super::{file, flags, path, run, run_with};
use crate::support::draw_three;

const LAST_MOVES: &str = "Foundations: H-J C-K D-K S-K\n: QH KH\n:\n:\n:\n";

fn object(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn check_accepts_all_that_solve_prints() {
    for rules in [Rules::default(), Variant::Bisley.into(), draw_three()] {
        let solved = run(&format!("solve 3 {}", flags(rules)));
        assert_eq!((solved.status, solved.stderr.as_str()), (0, ""));
        assert!(solved.stdout.starts_with("# winnable\n"));
        assert_eq!(run_with(&format!("check 3 - {}", flags(rules)), &[], solved.stdout).status, 0);
    }
}

#[test]
fn json_has_the_deal_the_verdict_and_an_explicit_solution() {
    let answer = object(&run("solve 617 --json").stdout);
    let solution = answer["solution"].as_str().unwrap();
    assert_eq!(answer, json!({"deal": 617, "verdict": "winnable", "solution": solution}));
    assert!(run_with("check 617 -", &[], solution).stdout.contains("explicit"));
}

#[test]
fn short_adds_the_standard_dialect_and_its_length() {
    let answer = object(&run_with("solve - --short --json", &[], LAST_MOVES).stdout);
    let expected = json!({
        "deal": null, "verdict": "winnable", "solution": answer["solution"],
        "standard": answer["standard"], "moves": 1,
    });
    assert_eq!(answer, expected);
    let board = file(LAST_MOVES);
    for (field, words) in [("solution", 3), ("standard", 1)] {
        let solution = answer[field].as_str().unwrap();
        assert_eq!(solution.split(' ').count(), words);
        assert_eq!(run_with("check", &[path(&board), "-"], solution).status, 0);
    }
    let text = run_with("solve --short", &[path(&board)], "").stdout;
    assert!(text.starts_with("# winnable in 1 move\n"), "{text}");
}

#[test]
fn a_proof_is_status_1() {
    let outcome = run("solve 1 --cells 0 --json");
    assert_eq!(outcome.status, 1);
    assert_eq!(object(&outcome.stdout), json!({"deal": 1, "verdict": "unwinnable"}));
    assert_eq!(run("solve -1 --cells 0").stdout, "# unwinnable\n");
}

#[test]
fn reaching_a_limit_is_status_3() {
    for limit in ["--time-limit 0", "--memory 1"] {
        let outcome = run(&format!("solve 219837216 --json {limit}"));
        assert_eq!(outcome.status, 3);
        assert_eq!(object(&outcome.stdout), json!({"deal": 219_837_216, "verdict": "unknown"}));
    }
}

#[test]
fn bad_input_is_refused() {
    for limit in ["-1", "nan", "inf", "1e30", "soon"] {
        run(&format!("solve 1 --time-limit {limit}")).assert_refused("a number of seconds");
    }
    for memory in ["0", "-5", "1GB"] {
        run(&format!("solve 1 --memory {memory}")).assert_refused("whole number of megabytes");
    }
    run("solve 0").assert_refused("a deal is a number");
    run("solve 1 --game bisley --cells 2").assert_refused("Bisley always has 0 cells");
    run_with("solve -", &[], "AH 2H").assert_refused("standard input");
}
