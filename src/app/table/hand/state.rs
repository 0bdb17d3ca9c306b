//! What one player holds at a table, and where their cursor is.

use bevy::prelude::*;

use super::held::Held;
use crate::rules::{Board, Move, PileId, Refusal};

#[derive(Clone)]
pub struct Hand {
    pub held: Option<Held>,
    pub cursor: PileId,
    /// How many cards a pad has reached up the cursor's column, before picking any up.
    pub reach: Option<usize>,
    pub mode: InputMode,
    /// `v` was typed, and its count comes next.
    pub awaits_count: bool,
    /// The last click put this pile's cards down. That may have been the first half of a double
    /// click.
    pub just_put_down: Option<PileId>,
    /// The move that a hint's or a lesson's arrow shows.
    pub advised: Option<Move>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            held: None,
            cursor: PileId::Column(0),
            reach: None,
            mode: InputMode::Pointing,
            awaits_count: false,
            just_put_down: None,
            advised: None,
        }
    }
}

/// How the player last chose a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    Pointing,
    Typing,
    Cursor,
    Pad,
}

impl InputMode {
    pub fn has_cursor(self) -> bool {
        matches!(self, Self::Cursor | Self::Pad)
    }
}

/// The move that the player means, if they have made one yet, or the reason that it is refused.
pub type Outcome = Result<Option<Move>, Refusal>;

impl Hand {
    /// Puts the held cards back. A pad's cursor moved with the cards, so it returns to their pile
    /// too.
    pub fn put_back(&mut self) {
        if let Some(held) = self.held.take().filter(|_| self.mode == InputMode::Pad) {
            self.cursor = held.pile;
        }
        self.reach = None;
    }

    pub fn let_go(&mut self) -> Outcome {
        self.put_back();
        Ok(None)
    }

    pub fn lift(&mut self, board: &Board, held: Held) -> Outcome {
        self.held = Some(held);
        board.check_lift(held.pile, held.count).map(|()| None)
    }

    /// Holds these cards, and gives their best move. Cards that an arrow starts from follow it.
    pub fn best_move(&mut self, board: &Board, held: Held) -> Result<Move, Refusal> {
        self.held = Some(held);
        let is_theirs =
            |made: &Move| made.from == held.pile && (!held.is_exact || made.count == held.count);
        self.advised.filter(is_theirs).map_or_else(|| held.best_move(board), Ok)
    }

    /// Chooses a pile as the destination if cards are held, and otherwise as the source.
    pub fn choose(&mut self, board: &Board, pile: PileId) -> Outcome {
        match self.held {
            _ if pile == PileId::Stock => use_stock(board, self.held).map(Some),
            Some(held) if held.pile == pile => self.let_go(),
            Some(held) => held.move_to(board, pile).map(Some),
            None => self.lift(board, Held::run(board, pile)),
        }
    }
}

/// What choosing the stock does. Usually it draws. But if its top card shows, that card pairs with a
/// held one, or leaves if it needs no partner.
fn use_stock(board: &Board, held: Option<Held>) -> Result<Move, Refusal> {
    let has_pairs = board.rules().description().pair_rule().is_some();
    match held.filter(|held| held.pile != PileId::Stock) {
        _ if !has_pairs || board.run_length(PileId::Stock) == 0 => board.try_stock(),
        Some(held) => held.move_to(board, PileId::Stock),
        None => board.move_of(PileId::Stock, 1, PileId::Discard).or_else(|_| board.try_stock()),
    }
}
