//! Cards that are picked up, and the moves that they can make.

use bevy::prelude::*;

use crate::{
    app::base::layout::{Layout, find::Spot},
    rules,
    rules::{Board, Move, PileId, Refusal},
};

/// The top cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub pile: PileId,
    pub count: usize,
    /// The player chose exactly these cards, and not just the pile.
    pub is_exact: bool,
    /// In a drag, where the pointer holds the first card, from its centre and in card widths.
    pub grip: Option<Vec2>,
}

impl Held {
    pub fn run(board: &Board, pile: PileId) -> Self {
        Self { pile, count: board.run_length(pile).max(1), is_exact: false, grip: None }
    }

    /// The card at a spot and those on it. Outside the columns, only the top card can be chosen.
    pub fn from_spot(board: &Board, spot: Spot) -> Result<Self, Refusal> {
        let (Some(card), Some(count)) = (spot.card, spot.depth(board)) else {
            return Ok(Self::run(board, spot.pile));
        };
        if count > 1 && !spot.pile.is_column() {
            return Err(Refusal::Covered(card, spot.pile));
        }
        Ok(Self { pile: spot.pile, count, is_exact: true, grip: None })
    }

    pub fn cards(self, board: &Board) -> &[rules::Card] {
        let cards = board.pile(self.pile);
        &cards[cards.len().saturating_sub(self.count)..]
    }

    /// Where the first card of a drag is.
    pub fn dragged_rect(self, layout: &Layout, pointer: Option<Vec2>) -> Option<Rect> {
        Some(Rect::from_center_size((pointer? - self.grip? * layout.card.x).round(), layout.card))
    }

    /// The move that puts the cards on a pile. If the cards are not dragged and the pile is not an
    /// empty column, the move takes whichever part of the run fits.
    pub fn move_to(self, board: &Board, to: PileId) -> Result<Move, Refusal> {
        if self.count == 1 && board.rules().description().pair_rule().is_some() {
            return board.move_between(self.pile, to).and_then(|made| {
                if board.rules().turns_stock(made) {
                    Err(Refusal::TakesNothing(to))
                } else {
                    Ok(made)
                }
            });
        }
        let exact = board.move_of(self.pile, self.count, to);
        let is_space = to.is_column() && board.top(to).is_none();
        if self.grip.is_some() || (self.is_exact && (is_space || exact.is_ok())) {
            return exact;
        }
        match board.move_between(self.pile, to) {
            Err(Refusal::DoesNotBuild(..)) if self.is_exact => exact,
            fitting => fitting,
        }
    }

    pub fn best_move(self, board: &Board) -> Result<Move, Refusal> {
        if board.run_length(self.pile) > 0 && self.pile == PileId::Stock {
            return board.best_card_move(self.pile, None).or_else(|_| board.try_stock());
        }
        board.best_move(self.pile, self.is_exact.then_some(self.count))
    }

    /// The pile that a move takes these cards to. A pair may name its two piles in the other order.
    pub fn destination(self, made: Move) -> PileId {
        if made.to == self.pile { made.from } else { made.to }
    }

    /// The moves that the cards can make, one for each destination.
    pub fn moves(self, board: &Board) -> impl Iterator<Item = Move> {
        let is_as_chosen = move |to, made: &Move| {
            let rules = board.rules();
            self.destination(*made) == to
                && !rules.turns_stock(*made)
                && (!self.is_exact || made.count == self.count || rules.is_pair(*made))
        };
        board.rules().piles().filter_map(move |to| {
            self.move_to(board, to).ok().filter(|made| is_as_chosen(to, made))
        })
    }
}
