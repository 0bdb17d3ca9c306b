//! Chooses moves with no memory of earlier answers, for the command line and for the computer in a live
//! race.

use super::{Analyst, Effort, GuessRequest, Sight, guess::Aim};
use crate::{
    rules::{Game, Move},
    solver::{Goal, Verdict},
};

/// The effort is the same on every machine, so that the moves are too.
const EFFORT: Effort = Effort { limit: 2_000_000, ..Effort::DESKTOP };
/// Fair play stops after this many moves. No game has been seen to come near it.
const MOST_MOVES: usize = 3000;

/// How much is known about a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    Win,
    Guess,
    Lost,
}

/// The next moves of a player who uses only the cards that have shown, and never undoes. There are
/// none if those cards prove the game lost, or if no move improves it.
pub(crate) async fn fair_moves(game: &Game) -> Vec<Move> {
    match next_line(game, Some(Sight::of_game(game)), Aim::BetterPosition).await {
        (line, Basis::Win | Basis::Guess) if game.record().cursor < MOST_MOVES => line,
        _ => Vec::new(),
    }
}

pub(super) async fn next_line(game: &Game, sight: Option<Sight>, aim: Aim) -> (Vec<Move>, Basis) {
    if let Some(sight) = sight.filter(|sight| !sight.is_complete()) {
        return (GuessRequest::Fair(sight).line().await, Basis::Guess);
    }
    let (aim, basis) = match Analyst::new(EFFORT).solve(*game.board(), Goal::Short).await {
        Verdict::Winnable(line) => return (line, Basis::Win),
        Verdict::Unwinnable => (Aim::BetterPosition, Basis::Lost),
        Verdict::Unknown => (aim, Basis::Guess),
    };
    (GuessRequest::open(game, Vec::new(), aim).line().await, basis)
}
