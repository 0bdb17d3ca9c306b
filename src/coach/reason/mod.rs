//! Gives the reason for a move, in the terms of its game.
//!
//! A reason names no card that is face down, unless the line that it explains plays that card.

mod building;
mod discarding;
mod stock;

use crate::rules::{Board, Card, Move, PileId, description::Foundations};

/// How many moves ahead to look for a reason. A player would not recognise one that is further
/// away.
const HORIZON: usize = 5;

/// One move of a line, with the boards before and after it.
#[derive(Clone, Copy)]
struct Played {
    before: Board,
    made: Move,
    after: Board,
}

impl Played {
    /// The bottom card of those that move.
    fn card(&self) -> Card {
        self.before.moving(self.made)[0]
    }

    /// The card that they go on.
    fn onto(&self) -> Option<Card> {
        self.before.top(self.made.to)
    }

    fn turns_stock(&self) -> bool {
        self.before.rules().turns_stock(self.made)
    }

    /// The cards outside the stock and the waste that the move turns face up.
    fn turned_up(&self) -> impl Iterator<Item = (PileId, Card)> {
        let piles = self.before.rules().piles().filter(|_| !self.turns_stock());
        let tops = piles.filter_map(|pile| Some((pile, self.after.top(pile)?)));
        tops.filter(|&(pile, card)| {
            pile != PileId::Stock && !self.before.is_face_up(card) && self.after.is_face_up(card)
        })
    }

    fn empties_column(&self) -> bool {
        self.made.from.is_column() && self.after.top(self.made.from).is_none()
    }
}

/// What the first move of a line achieves, for example "frees the ace of clubs".
pub(crate) fn reason(board: &Board, line: &[Move]) -> String {
    let mut now = *board;
    let play = |&made: &Move| {
        let before = now;
        now.carry(made);
        Played { before, made, after: now }
    };
    let played: Vec<Played> = line.iter().map(play).collect();
    let Some((first, later)) = played.split_first() else { return String::new() };
    if first.turns_stock() {
        return stock::reason(first, later);
    }
    if first.after.is_won() {
        return "wins the game".to_owned();
    }
    let is_discard = first.made.to == PileId::Discard || board.rules().is_pair(first.made);
    match board.rules().description().foundations {
        Foundations::Pairs(rule) if is_discard => discarding::pair(first, later, rule),
        Foundations::UpOrDown { .. } if is_discard => discarding::streak(first, later),
        Foundations::LowerOfSuit => discarding::lower_of_suit(first, later),
        Foundations::Suits { .. }
        | Foundations::FinishedRuns
        | Foundations::Pairs(_)
        | Foundations::UpOrDown { .. } => building::reason(first, later),
    }
}

/// Some words and a card's name, such as "frees the ace of clubs".
fn named(words: &str, card: Card) -> String {
    format!("{words} the {}", card.name())
}

/// The next few moves that are not draws.
fn soon(later: &[Played]) -> impl Iterator<Item = &Played> {
    later.iter().filter(|it| !it.turns_stock()).take(HORIZON)
}
