//! Writing a solution.

use super::{Dialect, IllegalMove};
use crate::{
    notation::token::write_token,
    rules::{Autoplay, Board, Move, Refusal},
};

const MOVES_A_LINE: usize = 10;

/// Writes a game, ten moves a line. `moves` is every move made, with those of autoplay.
///
/// The standard dialect leaves out what safe autoplay would have done. It cannot express a game
/// that takes a card back from under one that autoplay would have put on it, and refuses that move.
pub fn write_solution(
    start: &Board,
    moves: &[Move],
    dialect: Dialect,
) -> Result<String, IllegalMove> {
    let text = String::with_capacity(4 * moves.len());
    let mut writer = Writer { dialect, played: *start, read: *start, text, words: 0 };
    for (number, &next) in (1..).zip(moves) {
        if let Err(refusal) = writer.add(next) {
            let before = moves[..number - 1].iter().fold(*start, |board, &made| board.after(made));
            let mut word = String::new();
            write_token(&mut word, &before, next, Dialect::Explicit);
            return Err(IllegalMove { number, card: before.top(next.from), refusal, word });
        }
    }
    if writer.text.pop().is_some() {
        writer.text.push('\n');
    }
    Ok(writer.text)
}

struct Writer {
    dialect: Dialect,
    /// The position in the game that was played. Only the standard dialect keeps it.
    played: Board,
    /// The position that a reader has reached, where autoplay may have sent more cards home.
    read: Board,
    text: String,
    words: usize,
}

impl Writer {
    fn add(&mut self, next: Move) -> Result<(), Refusal> {
        if self.dialect == Dialect::Explicit {
            return self.write(next);
        }
        let before = self.played;
        self.played.play(next)?;
        let cards = before.moving(next);
        let count = if next.from.is_home() {
            if self.read.top(next.from) != before.top(next.from) {
                return Err(Refusal::NotARun(cards[0]));
            }
            next.count
        } else {
            cards.iter().filter(|&&card| !self.read.find(card).0.is_home()).count()
        };
        if count > 0 {
            self.write(Move { count, ..next })?;
            self.read.autoplay(Autoplay::Safe);
        }
        Ok(())
    }

    fn write(&mut self, next: Move) -> Result<(), Refusal> {
        write_token(&mut self.text, &self.read, next, self.dialect);
        self.words += 1;
        self.text.push(if self.words.is_multiple_of(MOVES_A_LINE) { '\n' } else { ' ' });
        self.read.play(next)
    }
}
