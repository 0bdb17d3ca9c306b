//! Writing a solution.

use super::{Dialect, IllegalMove};
#[cfg(not(target_family = "wasm"))]
use crate::{notation::token::has_several_fits, rules::Rules};
use crate::{
    notation::token::write_token,
    rules::{Autoplay, Board, Move, Refusal},
};
#[cfg(not(target_family = "wasm"))]
use crate::{notation::token::write_word, rules::PileId};

const MOVES_A_LINE: usize = 10;

/// Writes a game, with ten moves on each line. `moves` is every move made, including those of
/// autoplay.
///
/// The standard and catalog dialects leave out the moves that safe autoplay would make. So they
/// cannot express taking a card back from a foundation if autoplay would have covered it. That move
/// is returned as an error.
pub fn write_solution(
    start: &Board,
    moves: &[Move],
    dialect: Dialect,
) -> Result<String, IllegalMove> {
    let text = String::with_capacity(4 * moves.len());
    let mut writer = Writer { dialect, played: *start, read: *start, text, words: 0 };
    for (number, &next) in (1..).zip(moves) {
        if let Err(refusal) = writer.add(next) {
            let before = start.after_all(&moves[..number - 1]);
            let mut word = String::new();
            write_token(&mut word, &before, next, Dialect::Explicit);
            return Err(IllegalMove { number, card: before.top(next.from), refusal, word });
        }
    }
    Ok(end_last_line(writer.text))
}

/// Writes moves in the explicit dialect without checking them, which is many times faster than
/// playing them. The moves must be legal. In Bisley, a suit's last card is always written as going
/// to the foundation that starts with the ace.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn write_trusted(start: &Board, moves: &[Move]) -> String {
    let rules = start.rules();
    if !has_simple_words(rules) {
        return write_solution(start, moves, Dialect::Explicit).unwrap_or_default();
    }
    let mut heights: Vec<usize> =
        (0..rules.columns()).map(|column| start.pile(PileId::Column(column)).len()).collect();
    let mut text = String::with_capacity(4 * moves.len());
    for (number, &next) in (1..).zip(moves) {
        let mut needs_count = false;
        if let PileId::Column(column) = next.from {
            heights[usize::from(column)] -= next.count;
        }
        if let PileId::Column(column) = next.to {
            let height = &mut heights[usize::from(column)];
            needs_count = next.count > 1 && *height == 0;
            *height += next.count;
        }
        write_word(&mut text, rules, next, next.to.is_home(), needs_count);
        text.push(gap_after(number));
    }
    end_last_line(text)
}

/// Whether each move's word follows from the move and the heights of the columns alone.
#[cfg(not(target_family = "wasm"))]
fn has_simple_words(rules: Rules) -> bool {
    let game = rules.description();
    game.base_rank().is_some()
        && game.decks == 1
        && !game.has_forced_moves()
        && !has_several_fits(rules)
        && (game.stock.is_none() || game.has_waste())
}

fn gap_after(words: usize) -> char {
    if words.is_multiple_of(MOVES_A_LINE) { '\n' } else { ' ' }
}

fn end_last_line(mut text: String) -> String {
    if text.pop().is_some() {
        text.push('\n');
    }
    text
}

struct Writer {
    dialect: Dialect,
    /// The position in the game that was played. It is not updated for the explicit dialect.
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
        let count = if before.rules().turns_stock(next) || before.rules().is_pair(next) {
            next.count
        } else if next.from.is_home() {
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
        self.text.push(gap_after(self.words));
        self.read.play(next)
    }
}
