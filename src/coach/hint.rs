//! Hints for the command line, which has no game in progress to remember earlier answers for.

use std::time::Duration;

use super::{Analyst, Effort, GuessRequest, Sight, guess::Aim, reason::reason};
use crate::{
    rules::{Autoplay, Board, Game, Move, Start, Step},
    solver::{Goal, Verdict},
};

/// The effort is the same on every machine, so that the hints are too.
const EFFORT: Effort = Effort { limit: 2_000_000, ..Effort::DESKTOP };
/// Fair play stops after this many moves. No game has been seen to come near it.
const MOST_MOVES: usize = 3000;

/// A move, unless there is none to give, and some sentences about it.
pub(crate) struct Hint {
    pub played: Option<Move>,
    pub reason: String,
}

/// How much is known about a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Basis {
    Win,
    Guess,
    Lost,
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
        _ => format!("{}.", reason(board, &line)),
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

/// Plays a deal by fair hints alone, with no undo, while `is_wanted` returns true. It stops when
/// the game is proved lost from the cards that have been seen, or no move improves it.
pub(crate) async fn play_fairly(start: Start, mut is_wanted: impl FnMut() -> bool) -> Game {
    let mut game = Game::new(start);
    while !game.board().is_won() && game.record().cursor < MOST_MOVES && is_wanted() {
        let (line, basis) =
            next_line(&game, Some(Sight::of_game(&game)), Aim::BetterPosition).await;
        let play = |&next: &Move| game.play(Step::new(next, Autoplay::Wait, Duration::ZERO));
        if line.is_empty() || basis == Basis::Lost || line.iter().try_for_each(play).is_err() {
            break;
        }
    }
    game
}

async fn next_line(game: &Game, sight: Option<Sight>, aim: Aim) -> (Vec<Move>, Basis) {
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
