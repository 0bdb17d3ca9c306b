//! The most promising moves in a position for which no win is known. A guess proves nothing.

use super::fair::{Sight, fair_line, planned};
use crate::{
    rules::{Board, Game, Move},
    solver::{Planner, Preference},
};

/// Only this many of the best positions are tried as the end of a guess.
const MOST_ENDINGS: usize = 200;

/// All that a guess is made from. It can be sent to another thread.
pub(crate) enum GuessRequest {
    /// The guess may use only what the player knows.
    Fair(Sight),
    Open(OpenRequest),
}

/// A request for a guess that may use every card.
pub(crate) struct OpenRequest {
    board: Board,
    /// The positions that the game has had, and those that are proved lost.
    past: Vec<Board>,
    lost: Vec<Board>,
    aim: Aim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Any position that is new to the game will do.
    NewPosition,
    BetterPosition,
}

impl GuessRequest {
    pub fn open(game: &Game, lost: Vec<Board>, aim: Aim) -> Self {
        let past = game.boards().take(game.record().cursor + 1).copied().collect();
        Self::Open(OpenRequest { board: *game.board(), past, lost, aim })
    }

    /// The moves of the guess, with those of safe autoplay. There are none if no guess was found.
    pub async fn line(self) -> Vec<Move> {
        match self {
            Self::Fair(sight) => fair_line(&sight).await,
            // A line goes back through earlier positions only if no other line exists.
            Self::Open(request) => match request.line_avoiding(&request.past).await {
                Some(line) => line,
                None => request.line_avoiding(&[]).await.unwrap_or_default(),
            },
        }
    }
}

impl OpenRequest {
    async fn line_avoiding(&self, avoided: &[Board]) -> Option<Vec<Move>> {
        let mut planner = Planner::new(&self.board, None, Preference::Best);
        avoided.iter().chain(&self.lost).for_each(|board| planner.avoid(board));
        let planner = planned(planner).await;
        let automatic = planner.empty_plan()?;
        let (start, past) =
            (automatic.distance, Vec::from_iter(self.past.iter().map(Board::shape)));
        let plans =
            planner.obvious_plan().into_iter().chain(planner.quiet_plans().take(MOST_ENDINGS));
        let mut wanted = plans
            .take_while(|plan| self.aim == Aim::NewPosition || plan.distance < start)
            .chain([automatic])
            .map(|plan| plan.moves);
        wanted.find(|moves| !past.contains(&self.board.after_all(moves).shape()))
    }
}
