//! Replays the wins that `solve` and `survey` print. Any win will do, so each one that really wins
//! is replaced by the same placeholder before two outputs are compared.

use std::{fs, path::Path};

use freecell::{
    notation::{Dialect, Solution, read_board},
    rules::{Board, Options, Rules, Variant},
};
use serde_json::Value;

const PLACEHOLDER: &str = "(a win)";

/// A `solve` or `survey` command, as its words. In `solve`, the position comes before the flags.
pub struct Search<'a> {
    words: &'a [&'a str],
    folder: &'a Path,
}

impl<'a> Search<'a> {
    /// Returns `None` for any other command.
    pub fn of(words: &'a [&'a str], folder: &'a Path) -> Option<Self> {
        let search = Self { words, folder };
        matches!(search.after("freecell"), Some("solve" | "survey")).then_some(search)
    }

    pub fn replay_text(&self, output: &str) -> Result<String, String> {
        if self.words.contains(&"survey") {
            return output.split_inclusive('\n').map(|row| self.replay_row(row)).collect();
        }
        let Some((verdict, moves)) = output.split_once('\n').filter(|parts| !parts.1.is_empty())
        else {
            return Ok(output.to_owned());
        };
        let count = replay(&self.board(None)?, moves, self.text_dialect())?;
        Ok(format!("{}\n{PLACEHOLDER}", verdict.replace(&format!(" {count} "), " N ")))
    }

    pub fn replay_json(&self, mut object: Value) -> Result<Value, String> {
        let deal = object["deal"].as_i64().map(|deal| deal.to_string());
        for (field, dialect) in [("solution", Dialect::Explicit), ("standard", Dialect::Standard)] {
            let Some(moves) = object[field].as_str() else { continue };
            let count = replay(&self.board(deal.as_deref())?, moves, dialect)?;
            object[field] = PLACEHOLDER.into();
            if dialect == Dialect::Standard && object["moves"] == count {
                object["moves"] = "(its length)".into();
            }
        }
        Ok(object)
    }

    fn replay_row(&self, row: &str) -> Result<String, String> {
        let Some((deal, moves)) = row.split_once(" winnable ") else { return Ok(row.to_owned()) };
        replay(&self.board(Some(deal))?, moves, self.text_dialect())?;
        Ok(format!("{deal} winnable {PLACEHOLDER}\n"))
    }

    fn text_dialect(&self) -> Dialect {
        if self.words.contains(&"--short") { Dialect::Standard } else { Dialect::Explicit }
    }

    fn after(&self, word: &str) -> Option<&'a str> {
        self.words.iter().skip_while(|&&other| other != word).nth(1).copied()
    }

    /// The board of a deal that the output names, or else the position that `solve` was given.
    fn board(&self, deal: Option<&str>) -> Result<Board, String> {
        let variant = self.after("--game").map_or(Variant::FreeCell, |name| name.parse().unwrap());
        let number = |flag| self.after(flag).map(|number| number.parse().unwrap());
        let mut options = Options::default();
        (options.cells, options.columns) = (number("--cells"), number("--columns"));
        options.draw = number("--draw");
        options.take_back = self.words.contains(&"--take-back").then_some(true);
        let position = deal.or(self.after("<")).or(self.after("solve"));
        let position = position.ok_or("a printed solution does not name its deal")?;
        match position.parse() {
            Ok(deal) => Ok(Board::deal(Rules::new(variant, options).unwrap(), deal)),
            Err(_) => {
                let text = fs::read_to_string(self.folder.join(position))
                    .map_err(|_| format!("{position} is neither a deal nor a file"))?;
                read_board(&text, variant, options).map_err(|error| error.to_string())
            }
        }
    }
}

/// Returns the number of moves, if every word is a move and the last one wins.
fn replay(board: &Board, moves: &str, dialect: Dialect) -> Result<usize, String> {
    let solution = Solution::read(moves, board.rules()).map_err(|error| error.to_string())?;
    let replay = solution.replay(board, dialect);
    if replay.board.is_won() && replay.played == moves.split_whitespace().count() {
        Ok(replay.played)
    } else {
        Err(format!("a printed solution is not a win in the {dialect} dialect"))
    }
}
