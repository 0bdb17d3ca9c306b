//! How the keyboard controls a hand: typed moves, and the cursor of the arrow keys.

use super::{
    held::Held,
    state::{Hand, InputMode, Outcome},
};
use crate::{
    app::input::intent::RunLength,
    notation::keys,
    rules::{Board, PileId, Rules, Suit},
};

/// A move to this foundation goes to whichever foundation takes the card.
const ANY_HOME: PileId = PileId::Foundation(Suit::Hearts);

/// Whether `9` means home and `0` a free cell. In a game with more columns, they are columns.
pub fn has_digit_shortcuts(rules: Rules) -> bool {
    rules.columns() <= 8
}

impl Hand {
    pub fn type_key(&mut self, board: &Board, key: char) -> Outcome {
        self.mode = InputMode::Typing;
        self.held.take_if(|held| held.grip.is_some());
        let rules = board.rules();
        let has_shortcuts = has_digit_shortcuts(rules);
        if key == keys::HOME || (key == '9' && has_shortcuts) {
            return self.held.map(|held| board.move_between(held.pile, ANY_HOME)).transpose();
        }
        if key == '0' && has_shortcuts && rules.cells() > 0 {
            return self.any_cell(board);
        }
        // The key of the stock always draws, even where its top card could be played.
        if keys::pile_of(rules, key) == Some(PileId::Stock) && self.held.is_none() {
            self.cursor = PileId::Stock;
            return board.try_stock().map(Some);
        }
        let Some(pile) = keys::pile_of(rules, key) else { return Ok(None) };
        self.cursor = pile;
        self.choose(board, pile)
    }

    /// Microsoft's `0`: puts the held card in a cell, or steps through the cards in the cells.
    fn any_cell(&mut self, board: &Board) -> Outcome {
        let held = self.held.map(|held| held.pile);
        if let Some(from) = held.filter(|pile| !pile.is_cell()) {
            return board.move_to_cell(from).map(Some);
        }
        let is_next =
            |&pile: &PileId| pile.is_cell() && Some(pile) > held && board.top(pile).is_some();
        self.held = board.rules().piles().find(is_next).map(|cell| Held::run(board, cell));
        Ok(None)
    }

    /// Shows the cursor, and returns whether it was showing already. The press that shows it does
    /// nothing else.
    pub fn show_cursor(&mut self) -> bool {
        self.held.take_if(|held| held.grip.is_some());
        std::mem::replace(&mut self.mode, InputMode::Cursor).has_cursor()
    }

    pub fn use_cursor(&mut self, board: &Board, wants_best: bool) -> Outcome {
        if self.mode == InputMode::Pad {
            self.mode = InputMode::Cursor;
        }
        match (self.mode, self.held) {
            (InputMode::Cursor, Some(held)) if held.pile != self.cursor => {
                self.choose(board, self.cursor)
            }
            (_, Some(held)) if wants_best => self.best_move(board, held).map(Some),
            (InputMode::Cursor, None) if wants_best => {
                self.best_move(board, Held::run(board, self.cursor)).map(Some)
            }
            (InputMode::Cursor, _) => self.choose(board, self.cursor),
            // Solutions are written with spaces and line breaks between the moves.
            (InputMode::Typing, _) => Ok(None),
            (InputMode::Pointing | InputMode::Pad, _) => {
                self.show_cursor();
                Ok(None)
            }
        }
    }

    pub fn lengthen(&mut self, board: &Board, length: RunLength) -> Outcome {
        if self.held.is_none() {
            self.show_cursor();
        }
        let held = self
            .held
            .filter(|held| held.grip.is_none())
            .unwrap_or_else(|| Held::run(board, self.cursor));
        let count = if length == RunLength::Longer {
            (held.count + 1).min(board.run_length(held.pile))
        } else {
            held.count - 1
        };
        self.lift(board, Held { count: count.max(1), is_exact: true, ..held })
    }
}
