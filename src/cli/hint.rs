//! `freecell hint`: one move, and the reason for it.

use clap::Args;

use super::{answer::Answer, failure::Failure, output, question::Question};
use crate::{
    coach::{self, Sight, run_to_end},
    notation::{Dialect, Unknowns, write_solution},
};

pub(super) const EXAMPLES: &str = "\
Examples:
  freecell hint 617
  freecell hint 5 --game klondike --draw 3 --fair --json
  freecell saved | freecell hint -

Exit status: 0 there is a move, 1 there is none to give, 2 bad input.";

#[derive(Debug, Args)]
pub(super) struct Hint {
    /// Use only the cards that show. The others may be written ??
    #[arg(long)]
    fair: bool,
    #[command(flatten)]
    question: Question,
}

pub(super) fn run(asked: &Hint) -> Result<Answer, Failure> {
    let unknowns = if asked.fair { Unknowns::Accepted } else { Unknowns::Refused };
    let (start, unknown) = asked.question.start(unknowns)?;
    let board = start.board();
    let sight = asked.fair.then(|| Sight::of_position(&board, unknown));
    let coach::Hint { played, reason } = run_to_end(coach::hint(&board, sight));
    let written = played.map(|played| write_solution(&board, &[played], Dialect::Explicit));
    let word = written.transpose().map_err(|_| Failure::FalseWin)?;
    let word = word.as_deref().map(str::trim_end);
    output::print(&if asked.question.json {
        let [word, reason] = [word, Some(&reason)].map(serde_json::Value::from);
        format!("{{\"move\": {word}, \"reason\": {reason}}}\n")
    } else {
        // The reason is a comment, so that `check` can read the whole output.
        format!("{}# {reason}\n", word.map_or_else(String::new, |word| format!("{word} ")))
    })?;
    Ok(if word.is_some() { Answer::Yes } else { Answer::No })
}
