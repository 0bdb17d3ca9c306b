//! Whether a position still has moves that lead anywhere.

use std::collections::{HashSet, VecDeque};

use super::{Board, Move, PileId};

/// How many moves are left, not counting those that only go back and forth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// There are two or more moves, or the game is won, or it needs no more decisions.
    Open,
    /// There is exactly one move.
    OneMove,
    /// There is no move.
    Stuck,
}

/// The search gives up after this many positions, and the player is not told that they are stuck.
const MAX_POSITIONS: usize = 400;

impl Board {
    /// Counts the moves that cannot be reversed. It looks for them in every position that
    /// reversible moves and draws can reach.
    pub(crate) fn outlook(&self) -> Outlook {
        if self.is_won() || self.can_finish() {
            return Outlook::Open;
        }
        let mut seen = HashSet::from([self.shape()]);
        let mut waiting = VecDeque::from([*self]);
        let mut irreversible_moves = HashSet::new();
        while let Some(board) = waiting.pop_front() {
            for next in board.legal_moves() {
                let after = board.after(next);
                let card = board.moving(next)[0];
                // A pair is listed in both orders, and is one move.
                if board.rules().is_pair(next) && next.from > next.to {
                    continue;
                }
                let is_new_at_home = next.to.is_home() && !self.find(card).0.is_home();
                if is_new_at_home || !board.can_reverse(next, &after) {
                    irreversible_moves.insert((
                        card,
                        next.to.is_home(),
                        next.to.is_cell(),
                        board.top(next.to),
                    ));
                } else if seen.insert(after.shape()) {
                    waiting.push_back(after);
                }
                if irreversible_moves.len() > 1 || seen.len() > MAX_POSITIONS {
                    return Outlook::Open;
                }
            }
        }
        match irreversible_moves.len() {
            0 => Outlook::Stuck,
            // Do not warn the player, because the warning would reveal what is in the stock.
            _ if !self.pile(PileId::Stock).is_empty() => Outlook::Open,
            // Most turns of a game with a discard pile have only one move.
            _ if self.rules().has(PileId::Discard) => Outlook::Open,
            _ => Outlook::OneMove,
        }
    }

    fn can_reverse(&self, made: Move, after: &Self) -> bool {
        let rules = self.rules();
        if rules.turns_stock(made) {
            return rules.has_endless_stock();
        }
        let turns_up_a_card = after.top(made.from).is_some_and(|card| !self.is_face_up(card));
        let mut unsettled = *self;
        unsettled.carry_alone(made);
        let is_final = turns_up_a_card
            || rules.is_pair(made)
            || made.from == PileId::Stock
            || unsettled.forced_move().is_some();
        !is_final && after.check(made.reversed()).is_ok()
    }
}
