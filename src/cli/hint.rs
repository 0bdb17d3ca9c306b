//! `freecell hint`: one move, and the reason for it.

use clap::{
    Args,
    builder::{OsStringValueParser, TypedValueParser},
};

use super::{
    answer::Answer,
    failure::Failure,
    output,
    read::{Position, PositionForm},
    rules_flags::RulesFlags,
};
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
    /// A deal number, a file with a board, or - for standard input
    #[arg(allow_negative_numbers = true)]
    #[arg(value_parser = OsStringValueParser::new().try_map(Position::read))]
    position: Position,
    /// Use only the cards that show. The others may be written ??
    #[arg(long)]
    fair: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    form: PositionForm,
    #[command(flatten)]
    rules: RulesFlags,
}

pub(super) fn run(asked: &Hint) -> Result<Answer, Failure> {
    let unknowns = if asked.fair { Unknowns::Accepted } else { Unknowns::Refused };
    let (start, unknown) = asked.position.start_with(asked.form, asked.rules, unknowns)?;
    let board = start.board();
    let sight = asked.fair.then(|| Sight::of_position(&board, unknown));
    let coach::Hint { played, reason } = run_to_end(coach::hint(&board, sight));
    let written = played.map(|played| write_solution(&board, &[played], Dialect::Explicit));
    let word = written.transpose().map_err(|_| Failure::FalseWin)?;
    let word = word.as_deref().map(str::trim_end);
    output::print(&if asked.json {
        let [word, reason] = [word, Some(&reason)].map(serde_json::Value::from);
        format!("{{\"move\": {word}, \"reason\": {reason}}}\n")
    } else {
        // The reason is a comment, so that `check` can read the whole output.
        format!("{}# {reason}\n", word.map_or_else(String::new, |word| format!("{word} ")))
    })?;
    Ok(if word.is_some() { Answer::Yes } else { Answer::No })
}
