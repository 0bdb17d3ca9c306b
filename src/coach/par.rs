//! Par: the length of the best win that a fixed amount of work finds.

use std::time::Duration;

use super::{Analyst, Effort};
use crate::{
    rules::{Autoplay, Board, Game, Move, Start, Step},
    solver::{Goal, Verdict},
};

/// The effort is the same on every machine, so that par is too.
const EFFORT: Effort = Effort {
    shortening_nodes: 300_000,
    #[cfg(feature = "app")]
    hint_nodes: Effort::DESKTOP.hint_nodes,
    limit: 2_000_000,
    memory: 64 << 20,
};

/// The par of a starting position, or `None` if no win was found.
pub(crate) async fn par(first: Board) -> Option<usize> {
    Some(play_out(Start::Board(first), &par_line(first).await?).move_count())
}

pub(super) async fn par_line(first: Board) -> Option<Vec<Move>> {
    match Analyst::new(EFFORT).solve(first, Goal::Short).await {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

/// Plays a line as a game, so that its moves are counted in the same way as a player's.
pub(crate) fn play_out(start: Start, line: &[Move]) -> Game {
    let mut game = Game::new(start);
    // The game may finish itself before the line ends. It then refuses the remaining moves.
    let _ =
        line.iter().try_for_each(|&next| game.play(Step::new(next, Autoplay::Off, Duration::ZERO)));
    game
}
