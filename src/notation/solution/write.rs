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
    let mut writer = Writer { dialect, played: *start, read: *start, words: Vec::new() };
    for (number, &next) in (1..).zip(moves) {
        let before = writer.played;
        writer.add(next).map_err(|refusal| IllegalMove {
            number,
            card: before.top(next.from),
            refusal,
            word: write_token(&before, next, Dialect::Explicit),
        })?;
    }
    Ok(writer.words.chunks(MOVES_A_LINE).map(|line| line.join(" ") + "\n").collect())
}

struct Writer {
    dialect: Dialect,
    /// The position in the game that was played.
    played: Board,
    /// The position that a reader has reached, where autoplay may have sent more cards home.
    read: Board,
    words: Vec<String>,
}

impl Writer {
    fn add(&mut self, next: Move) -> Result<(), Refusal> {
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
            let rest = Move { count, ..next };
            let word = write_token(&self.read, rest, self.dialect);
            self.read.play(rest)?;
            self.words.push(word);
            if self.dialect == Dialect::Standard {
                self.read.autoplay(Autoplay::Safe);
            }
        }
        Ok(())
    }
}
