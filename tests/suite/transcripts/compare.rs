//! Decides whether today's answer to a command keeps the promise of a release's answer.

use std::path::Path;

use serde_json::Value;

use super::wins::Search;
use crate::cli::Outcome;

/// The exit status for bad input and other failures.
const FAILED: i32 = 2;

/// What may happen to a command that a release refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Refusals {
    Stay,
    MayBecomeValid,
}

/// `folder` is where the command ran. The error says what differs.
pub fn compare(
    command: &str,
    folder: &Path,
    released: &Outcome,
    today: &Outcome,
    refusals: Refusals,
) -> Result<(), String> {
    let gives_result = matches!(today.status, 0 | 1 | 3) && !today.stdout.is_empty();
    if refusals == Refusals::MayBecomeValid && released.status == FAILED && gives_result {
        return Ok(());
    }
    if today.status != released.status {
        return Err("the exit status differs".into());
    }
    if today.stderr.is_empty() && !released.stderr.is_empty() {
        return Err("the message is missing".into());
    }
    // Only the last command of a pipeline writes the output.
    let words: Vec<&str> = command.rsplit('|').next().unwrap().split_whitespace().collect();
    let search = Search::of(&words, folder);
    let is_same = if words.contains(&"--json") {
        let read = |text: &str| -> Result<Value, String> {
            text.lines().map(|line| read_object(line, search.as_ref())).collect()
        };
        includes(&read(&today.stdout)?, &read(&released.stdout)?)
    } else if let Some(search) = search {
        search.replay_text(&today.stdout)? == search.replay_text(&released.stdout)?
    } else {
        today.stdout == released.stdout
    };
    if is_same { Ok(()) } else { Err("the output differs".into()) }
}

fn read_object(line: &str, search: Option<&Search>) -> Result<Value, String> {
    let object = serde_json::from_str(line).map_err(|error| format!("bad JSON: {error}"))?;
    match search {
        Some(search) => search.replay_json(object),
        None => Ok(object),
    }
}

/// Whether two values are equal, apart from new fields in today's objects.
fn includes(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => released
            .iter()
            .all(|(name, value)| today.get(name).is_some_and(|today| includes(today, value))),
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len()
                && today.iter().zip(released).all(|(today, released)| includes(today, released))
        }
        _ => today == released,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::run;

    fn outcome(status: i32, stdout: &str, stderr: &str) -> Outcome {
        Outcome { status, stdout: stdout.into(), stderr: stderr.into() }
    }

    fn passes(command: &str, released: &str, today: &str) -> bool {
        let (released, today) = (outcome(0, released, ""), outcome(0, today, ""));
        compare(command, Path::new("."), &released, &today, Refusals::Stay).is_ok()
    }

    #[test]
    fn text_must_stay_and_json_may_only_gain_fields() {
        assert!(!passes("freecell deal 1", ": JD KD\n", ": KD JD\n"));
        let stats = |today| passes("freecell stats --json", r#"{"games": [{"won": 1}]}"#, today);
        assert!(stats(r#"{"games": [{"won": 1, "lost": 0}]}"#));
        assert!(!stats(r#"{"games": [{"won": 2}]}"#));
        assert!(!stats(r#"{"games": [{"wins": 1}]}"#));
        assert!(!stats(r#"{"games": []}"#));
    }

    #[test]
    fn a_win_must_win_its_own_deal_in_the_dialect_that_was_asked_for() {
        for form in ["solve N", "solve N --json", "survey N", "survey N --json"] {
            let command = format!("freecell {}", form.replace('N', "1"));
            let win = run(&form.replace('N', "1")).stdout;
            let other = run(&form.replace('N', "2")).stdout;
            let other = other.replace("2 winnable", "1 winnable").replace(": 2,", ": 1,");
            assert!(passes(&command, &win, &win), "{form}");
            assert!(!passes(&command, &win, &other), "{form}");
        }
        let standard = include_str!("../../fixtures/wins/freecell-1.txt");
        let moves: Vec<&str> = standard.lines().filter(|line| !line.starts_with('#')).collect();
        let row = format!("1 winnable {}\n", moves.join(" "));
        assert!(passes("freecell survey 1 --short", &row, &row));
        assert!(!passes("freecell survey 1", &row, &row));
    }

    #[test]
    fn a_refusal_keeps_its_status_and_a_message_unless_the_input_becomes_valid() {
        let refused = outcome(FAILED, "", "error: no such game\n");
        let passes = |today, refusals| {
            compare("freecell deal 1 --game x", Path::new("."), &refused, &today, refusals).is_ok()
        };
        assert!(passes(outcome(FAILED, "", "other words\n"), Refusals::Stay));
        assert!(!passes(outcome(FAILED, "", ""), Refusals::Stay));
        assert!(!passes(outcome(0, ": JD\n", ""), Refusals::Stay));
        assert!(passes(outcome(0, ": JD\n", ""), Refusals::MayBecomeValid));
        assert!(!passes(outcome(1, "", "error\n"), Refusals::MayBecomeValid));
    }
}
