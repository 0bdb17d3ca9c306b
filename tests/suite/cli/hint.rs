//! `freecell hint` and `freecell survey --fair`.

use serde_json::Value;

use super::{run, run_with};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A deal's board with `??` for each card of the stock and each face-down card.
fn as_seen(deal: &str) -> String {
    let hide = |line: &str| {
        let is_hidden = |word: &str| {
            word.starts_with('<') || (line.starts_with("Stock:") && !word.ends_with(':'))
        };
        let words = line.split(' ').map(|word| if is_hidden(word) { "??" } else { word });
        words.collect::<Vec<_>>().join(" ") + "\n"
    };
    run(&format!("deal {deal}")).stdout.lines().map(hide).collect()
}

#[test]
fn a_hint_is_a_legal_move_with_a_reason() {
    let hint = run("hint 617");
    assert_eq!((hint.status, hint.stdout.lines().count()), (0, 1));
    assert!(hint.stdout.contains(" # ") && !hint.stdout.contains("guess"), "{hint:?}");
    let check = run_with("check 617 -", &[], hint.stdout);
    assert!(check.status == 1 && !check.stdout.contains("illegal"), "{check:?}");
}

#[test]
fn a_hint_says_when_it_has_used_hidden_cards() {
    let reason = |flags| {
        json(&run(&format!("hint 3 --game klondike --json {flags}")).stdout)["reason"].to_string()
    };
    assert!(reason("").contains("sees the hidden cards"));
    assert!(reason("--fair").contains("guess") && !reason("--fair").contains("sees"));
}

#[test]
fn a_fair_hint_is_the_same_when_the_hidden_cards_are_not_given() {
    for game in ["klondike --draw 3", "spider --suits 2", "tripeaks", "canfield", "golf"] {
        let whole = run(&format!("hint 4 --fair --json --game {game}"));
        let text = as_seen(&format!("4 --game {game}"));
        assert!(text.contains("?? ??") && json(&whole.stdout)["move"].is_string(), "{whole:?}");
        assert_eq!(run_with(&format!("hint - --fair --json --game {game}"), &[], text), whole);
    }
}

#[test]
fn unknown_cards_are_refused_where_they_cannot_be() {
    let text = as_seen("1 --game klondike");
    let refused = |command: &str, text: &str, message| {
        run_with(&format!("{command} - --game klondike"), &[], text).assert_refused(message);
    };
    refused("solve", &text, "line 2: ?? is an unknown card");
    refused("hint", &text, "only \"freecell hint --fair\"");
    refused("hint --fair", &text.replacen("?? ", "", 1), "has 44 ?? for the 45 cards");
    let top = text.split_whitespace().last().unwrap();
    refused("hint --fair", &text.replace(top, "??"), "?? stands for a card that shows");
}

#[test]
fn a_position_with_no_move_has_no_hint() {
    let won = "Foundations: H-K C-K D-K S-K\n:\n:\n:\n:\n:\n:\n:\n:\n";
    let hint = run_with("hint - --json", &[], won);
    assert_eq!((hint.status, &json(&hint.stdout)["move"]), (1, &Value::Null));
}

#[test]
fn a_fair_survey_prints_the_moves_that_it_made_whether_or_not_they_win() {
    let survey = run("survey 1-6 --game tripeaks --fair --json");
    let games: Vec<Value> = survey.stdout.lines().map(json).collect();
    for (deal, game) in (1..).zip(&games) {
        let solution = game["solution"].as_str().unwrap();
        let check = run_with(&format!("check {deal} - --game tripeaks"), &[], solution);
        assert_eq!((&game["deal"], &game["won"]), (&deal.into(), &(check.status == 0).into()));
        assert!(!solution.is_empty() && !check.stdout.contains("illegal"), "{check:?}");
    }
    let wins = games.iter().filter(|game| game["won"] == true).count();
    assert!(games.len() == 6 && (1..6).contains(&wins), "{survey:?}");
    assert!(survey.stderr.starts_with(&format!("{wins} won and {} lost in ", 6 - wins)));
}
