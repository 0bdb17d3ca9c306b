//! Hints for the command line, which has no game in progress to remember earlier answers for.

use std::time::Duration;

use super::{
    Sight,
    fair_play::{Basis, fair_moves, next_line},
    guess::Aim,
    reason::reason,
};
use crate::rules::{Autoplay, Board, Game, Move, Start, Step};

/// A move, unless there is none to give, and some sentences about it.
pub(crate) struct Hint {
    pub played: Option<Move>,
    pub reason: String,
}

/// The hint for a position. If the player's `sight` is given, it uses nothing else.
pub(crate) async fn hint(board: &Board, sight: Option<Sight>) -> Hint {
    if board.is_won() {
        return Hint { played: None, reason: "The game is won.".to_owned() };
    }
    let peeks = sight.is_none() && !Sight::of_position(board, board.face_down()).is_complete();
    let board = sight.as_ref().map_or(board, Sight::board);
    let (line, basis) = next_line(&Game::new(Start::Board(*board)), sight, Aim::NewPosition).await;
    let mut words = match line[..] {
        [] => "No move leads anywhere.".to_owned(),
        _ => format!("{}.", reason(board, &line).in_english()),
    };
    words[..1].make_ascii_uppercase();
    let remarks = [
        (basis == Basis::Guess && !line.is_empty(), " This is a guess."),
        (basis == Basis::Lost, " This position cannot be won."),
        (peeks, " The coach sees the hidden cards."),
    ];
    words.extend(remarks.into_iter().filter(|remark| remark.0).map(|remark| remark.1));
    Hint { played: line.first().copied(), reason: words }
}

/// Plays a deal by fair hints alone, with no undo, while `is_wanted` returns true.
pub(crate) async fn play_fairly(start: Start, mut is_wanted: impl FnMut() -> bool) -> Game {
    let mut game = Game::new(start);
    while !game.board().is_won() && is_wanted() {
        let line = fair_moves(&game).await;
        let play = |&next: &Move| game.play(Step::new(next, Autoplay::Wait, Duration::ZERO));
        if line.is_empty() || line.iter().try_for_each(play).is_err() {
            break;
        }
    }
    game
}
