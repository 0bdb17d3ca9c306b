//! The hand under the keyboard: typed notation, and the cursor of the arrow keys.

use super::{Hand, Held, Manner, Outcome};
use crate::{
    notation::keys,
    rules::{Board, PileId, Rules, Suit},
};

/// Stands for whichever foundation takes the card.
const ANY_HOME: PileId = PileId::Foundation(Suit::Hearts);

/// Whether `9` means home and `0` a free cell. In a game with more columns, they are columns.
pub(in crate::app) fn has_digit_shortcuts(rules: Rules) -> bool {
    rules.columns() <= 8
}

impl Hand {
    pub(super) fn type_key(&mut self, board: &Board, key: char) -> Outcome {
        self.manner = Manner::Typing;
        self.held.take_if(|held| held.grip.is_some());
        let rules = board.rules();
        let has_shortcuts = has_digit_shortcuts(rules);
        if key == keys::HOME || (key == '9' && has_shortcuts) {
            return self.held.map(|held| board.move_between(held.pile, ANY_HOME)).transpose();
        }
        if key == '0' && has_shortcuts && rules.cells() > 0 {
            return self.any_cell(board);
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

    /// Returns whether it was showing already. The press that shows it does nothing else.
    pub(super) fn show_cursor(&mut self) -> bool {
        self.held.take_if(|held| held.grip.is_some());
        std::mem::replace(&mut self.manner, Manner::Cursor).has_cursor()
    }

    pub(super) fn use_cursor(&mut self, board: &Board, wants_best: bool) -> Outcome {
        if self.manner == Manner::Pad {
            self.manner = Manner::Cursor;
        }
        match (self.manner, self.held) {
            (Manner::Cursor, Some(held)) if held.pile != self.cursor => {
                self.choose(board, self.cursor)
            }
            (_, Some(held)) if wants_best => held.best_move(board).map(Some),
            (Manner::Cursor, None) if wants_best => {
                self.held.insert(Held::run(board, self.cursor)).best_move(board).map(Some)
            }
            (Manner::Cursor, _) => self.choose(board, self.cursor),
            // Solutions are written with spaces and line breaks between the moves.
            (Manner::Typing, _) => Ok(None),
            (Manner::Pointing | Manner::Pad, _) => {
                self.show_cursor();
                Ok(None)
            }
        }
    }

    pub(super) fn lengthen(&mut self, board: &Board, longer: bool) -> Outcome {
        if self.held.is_none() {
            self.show_cursor();
        }
        let held = self
            .held
            .filter(|held| held.grip.is_none())
            .unwrap_or_else(|| Held::run(board, self.cursor));
        let count =
            if longer { (held.count + 1).min(board.run_length(held.pile)) } else { held.count - 1 };
        self.lift(board, Held { count: count.max(1), is_exact: true, ..held })
    }
}
