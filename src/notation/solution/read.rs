//! Reading the moves of a solution.

use super::{
    Dialect,
    solver_output::{is_remark, is_sentence, labelled_move, move_between, read_sentence},
};
use crate::{
    notation::{
        BoardError,
        board::{read_board_lines, starts_board},
        cards::read_card,
        text::{Line, lines, quoted, words},
        token::{Token, write_word},
    },
    rules::{Board, Move, Options, Rules},
};

/// Moves as they are written, not yet tried on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) entries: Vec<Entry>,
    /// The dialect, if the form of the text leaves no choice.
    pub(super) dialect: Option<Dialect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub token: Token,
    pub word: String,
}

/// A part of a solution that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, move {number}: {cause}")]
#[non_exhaustive]
pub struct UnreadableMove {
    /// The line, counting from 1.
    pub line: usize,
    /// The word's place among the moves, counting from 1.
    pub number: usize,
    cause: Cause,
    is_in_solution: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{0} is not a move; moves look like 3a, 72, 1h, 26v4 or 11-1, and # starts a comment")]
    Word(String),
    #[error(
        "this sentence is not a move; moves look like \"Move a card from stack 3 to freecell 0\", or 4a"
    )]
    Sentence,
    #[error("this is a board, not a list of moves; moves look like 3a, 72 or 1h")]
    LoneBoard,
    #[error("the board that starts here cannot be read ({0}); fc-solve -m -snx prints only moves")]
    Board(Box<BoardError>),
    #[error(
        "no single move leads to the board that starts here; fc-solve -m -snx prints only moves"
    )]
    NotOneMove,
}

impl UnreadableMove {
    /// Whether the text before this error was clearly a solution, and not a board or prose.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn is_in_solution(&self) -> bool {
        self.is_in_solution
    }
}

impl Solution {
    /// Reads the moves of a game, in any dialect. The whole output of `fc-solve` will do.
    pub fn read(text: &str, rules: Rules) -> Result<Self, UnreadableMove> {
        let lines: Vec<Line> = lines(text).collect();
        let mut solution = Self { entries: Vec::new(), dialect: None };
        let mut boards = Vec::new();
        let mut unread = lines.as_slice();
        while let Some((line, below)) = unread.split_first() {
            let mut used = 1;
            if starts_board(unread) {
                used += (0..below.len()).take_while(|&at| !ends_board(&below[at..])).count();
                let board = solution.read_board(&unread[..used], rules).map_err(|mut error| {
                    // In a solution that lists only boards, each board after the first counts as a
                    // move.
                    error.number = error.number.max(boards.len());
                    error.is_in_solution |= !boards.is_empty();
                    error
                })?;
                boards.push((line, board));
            } else if is_sentence(line) {
                solution.add_sentence(line, rules)?;
            } else if !is_remark(line) {
                solution.add_words(labelled_move(line).unwrap_or(&line.text), line, rules)?;
            }
            unread = &unread[used..];
        }
        // If the text also has moves, its boards only illustrate them and are ignored.
        if solution.is_empty() {
            solution.add_boards(&boards, rules)?;
        }
        Ok(solution)
    }

    /// How many moves are written.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether no move is written.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether these moves could be from `fc-solve -sn`, which never says how many cards go.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn may_lack_counts(&self, text: &str) -> bool {
        let has_count =
            |entry: &Entry| matches!(entry.token, Token::Between { count: Some(_), .. });
        text.contains(super::solver_output::BANNER)
            && self.dialect.is_none()
            && !self.entries.iter().any(has_count)
    }

    fn add_words(&mut self, text: &str, line: &Line, rules: Rules) -> Result<(), UnreadableMove> {
        for word in words(text) {
            let token = Token::read(word, rules)
                .ok_or_else(|| self.error(line, Cause::Word(quoted(word))))?;
            self.entries.push(Entry { token, word: word.to_owned() });
        }
        Ok(())
    }

    fn add_sentence(&mut self, line: &Line, rules: Rules) -> Result<(), UnreadableMove> {
        let made = read_sentence(line).ok_or_else(|| self.error(line, Cause::Sentence))?;
        let token = Token::Between { from: made.from, to: made.to, count: Some(made.count) };
        self.add_explicit(made, token, rules);
        Ok(())
    }

    fn read_board(&self, lines: &[Line], rules: Rules) -> Result<Board, UnreadableMove> {
        let (cells, columns) = (Some(rules.cells()), Some(rules.columns()));
        let options = Options { cells, columns, ..rules.options() };
        read_board_lines(lines, rules.game(), options)
            .map_err(|error| self.error(&lines[0], Cause::Board(error.into())))
    }

    /// Works out the moves from the position after each one. Each board is paired with its first
    /// line.
    fn add_boards(
        &mut self,
        boards: &[(&Line, Board)],
        rules: Rules,
    ) -> Result<(), UnreadableMove> {
        if let [(line, only)] = boards
            && !only.is_won()
        {
            return Err(self.error(line, Cause::LoneBoard));
        }
        for [(_, before), (line, after)] in boards.array_windows() {
            let (made, token) =
                move_between(before, after).ok_or_else(|| self.error(line, Cause::NotOneMove))?;
            self.add_explicit(made, token, rules);
        }
        Ok(())
    }

    /// Adds a move that the text gave as a sentence or a board. Error messages show it as a word.
    fn add_explicit(&mut self, made: Move, token: Token, rules: Rules) {
        let mut word = String::new();
        write_word(&mut word, rules, made, made.to.is_home(), made.count > 1);
        self.entries.push(Entry { token, word });
        self.dialect = Some(Dialect::Explicit);
    }

    fn error(&self, line: &Line, cause: Cause) -> UnreadableMove {
        // One word proves nothing: `4c` and `2h` are also cards, and the `52` in a title happens to
        // be a move.
        let plain_moves = self.entries.iter().filter(|entry| read_card(&entry.word).is_none());
        let is_in_solution = plain_moves.count() > 1 || cause == Cause::NotOneMove;
        UnreadableMove { line: line.number, number: self.len() + 1, cause, is_in_solution }
    }
}

/// Whether the first of these lines is no longer part of the board above it.
fn ends_board(lines: &[Line]) -> bool {
    let line = &lines[0];
    is_remark(line) || is_sentence(line) || labelled_move(line).is_some() || starts_board(lines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::write_board, rules::DealNumber};

    #[test]
    fn a_damaged_solution_is_told_from_a_damaged_board() {
        let board = write_board(&Board::deal(Rules::default(), DealNumber::FIRST));
        let damaged = board.replace("9S", "9X");
        let is_solution =
            |text: &str| Solution::read(text, Rules::default()).unwrap_err().is_in_solution();
        assert!(is_solution("3a 32 7b zz") && is_solution(&format!("{board}{damaged}")));
        assert!(!is_solution(&damaged) && !is_solution("4C 2C 9C 8C QS") && !is_solution("Hello"));
    }
}
