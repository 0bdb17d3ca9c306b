//! Whether a position still has moves that lead anywhere.

use std::collections::{HashSet, VecDeque};

use super::{Board, Move, PileId};

/// How many moves are left, not counting those that only go back and forth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Two or more, or the game is won or only has to be finished.
    Open,
    /// One.
    OneMove,
    /// None.
    Stuck,
}

/// With more ways to shuffle cards about than this, the player is not told that they are stuck.
const MOST_POSITIONS: usize = 400;

impl Board {
    /// Looks through everything that reversible moves and draws can reach for moves that change
    /// the game for good.
    pub(crate) fn outlook(&self) -> Outlook {
        if self.is_won() || self.can_finish() {
            return Outlook::Open;
        }
        let mut seen = HashSet::from([self.shape()]);
        let mut waiting = VecDeque::from([*self]);
        let mut ways_on = HashSet::new();
        while let Some(board) = waiting.pop_front() {
            for next in board.legal_moves() {
                let after = board.after(next);
                let card = board.moving(next)[0];
                let is_new_at_home = next.to.is_home() && !self.find(card).0.is_home();
                if is_new_at_home || !board.can_reverse(next, &after) {
                    ways_on.insert((
                        card,
                        next.to.is_home(),
                        next.to.is_cell(),
                        board.top(next.to),
                    ));
                } else if seen.insert(after.shape()) {
                    waiting.push_back(after);
                }
                if ways_on.len() > 1 || seen.len() > MOST_POSITIONS {
                    return Outlook::Open;
                }
            }
        }
        match ways_on.len() {
            0 => Outlook::Stuck,
            // A warning would give away what the stock hides.
            _ if !self.pile(PileId::Stock).is_empty() => Outlook::Open,
            _ => Outlook::OneMove,
        }
    }

    fn can_reverse(&self, made: Move, after: &Self) -> bool {
        let turns_up_a_card = after.top(made.from).is_some_and(|card| !self.is_face_up(card));
        made.turns_stock() || (!turns_up_a_card && after.check(made.reversed()).is_ok())
    }
}
