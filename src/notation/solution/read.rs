//! Reading the words of a solution.

use crate::{
    notation::{
        text::{lines, quoted, words},
        token::Token,
    },
    rules::Rules,
};

/// How the lines start that `fc-solve` prints around its moves.
const SOLVER_REMARKS: &[&str] = &[
    "-=-=-",
    "This game is solveable",
    "I could not solve this game",
    "Iterations count exceeded",
    "Total number of states checked",
    "This scan generated",
    "Reading the board from the standard input",
    "Please refer to the documentation",
    // The address of its manual, of which the rest looks like a comment.
    "http:",
    "To cancel this message",
];

/// Moves as they are written, not yet tried on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub token: Token,
    pub word: String,
}

/// A word of a solution that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line}, move {number}: {word} is not a move; moves look like 3a, 72, 1h, 26v4 or 11-1, and # starts a comment"
)]
#[non_exhaustive]
pub struct UnreadableMove {
    /// The line, counting from 1.
    pub line: usize,
    /// The word's place among the moves, counting from 1.
    pub number: usize,
    word: String,
}

impl Solution {
    /// Reads the moves of a game, in either dialect. The whole output of `fc-solve -m -snx` will do.
    pub fn read(text: &str, rules: Rules) -> Result<Self, UnreadableMove> {
        let is_remark = |line: &str| SOLVER_REMARKS.iter().any(|start| line.starts_with(start));
        let mut entries = Vec::new();
        for line in lines(text).filter(|line| !is_remark(&line.text)) {
            for word in words(&line.text) {
                let token = Token::read(word, rules).ok_or_else(|| UnreadableMove {
                    line: line.number,
                    number: entries.len() + 1,
                    word: quoted(word),
                })?;
                entries.push(Entry { token, word: word.to_owned() });
            }
        }
        Ok(Self { entries })
    }

    /// How many moves are written.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether no move is written.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}
