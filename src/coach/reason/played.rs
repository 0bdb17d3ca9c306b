//! The moves of a line, with what each of them did.

use crate::rules::{Board, Card, Move, PileId};

/// How many moves ahead to look for a reason. A player would not recognise one that is further
/// away.
const HORIZON: usize = 5;

/// One move of a line, with the boards before and after it.
#[derive(Clone, Copy)]
pub struct Played {
    pub before: Board,
    pub made: Move,
    pub after: Board,
}

impl Played {
    /// The bottom card of those that move.
    pub fn card(&self) -> Card {
        self.before.moving(self.made)[0]
    }

    /// The card that they go on.
    pub fn onto(&self) -> Option<Card> {
        self.before.top(self.made.to)
    }

    pub fn turns_stock(&self) -> bool {
        self.before.rules().turns_stock(self.made)
    }

    /// The cards outside the stock and the waste that the move turns face up.
    pub fn turned_up(&self) -> impl Iterator<Item = (PileId, Card)> {
        let piles = self.before.rules().piles().filter(|_| !self.turns_stock());
        let tops = piles.filter_map(|pile| Some((pile, self.after.top(pile)?)));
        tops.filter(|&(pile, card)| {
            pile != PileId::Stock && !self.before.is_face_up(card) && self.after.is_face_up(card)
        })
    }

    pub fn empties_column(&self) -> bool {
        self.made.from.is_column() && self.after.top(self.made.from).is_none()
    }
}

/// The next few moves that are not draws.
pub fn soon(later: &[Played]) -> impl Iterator<Item = &Played> {
    later.iter().filter(|it| !it.turns_stock()).take(HORIZON)
}
