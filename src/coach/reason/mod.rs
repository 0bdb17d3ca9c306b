//! Gives the reason for a move, in the terms of its game.
//!
//! A reason names no card that is face down, unless the line that it explains plays that card.

mod building;
mod discarding;
mod played;
mod stock;

use self::played::Played;
use crate::{
    language::{Words, say},
    rules::{Board, Move, PileId, description::Foundations},
};

/// What the first move of a line achieves, for example "frees the ace of clubs".
pub(crate) fn reason(board: &Board, line: &[Move]) -> Words {
    let mut now = *board;
    let play = |&made: &Move| {
        let before = now;
        now.carry(made);
        Played { before, made, after: now }
    };
    let played: Vec<Played> = line.iter().map(play).collect();
    let Some((first, later)) = played.split_first() else { return Words::default() };
    if first.turns_stock() {
        return stock::reason(first, later);
    }
    if first.after.is_won() {
        return say::reason_wins();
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
