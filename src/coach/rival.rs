//! The computer as a rival: par's moves, at a person's pace.

use std::time::Duration;

use super::{KnownPositions, par::par_line};
use crate::{
    rules::{Autoplay, Game, Start, Step},
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RivalSpeed {
    Relaxed,
    Brisk,
    Expert,
}

/// A person plays in bursts: a long look, and then the moves that it found. The mean is 1.
const RHYTHM: [f32; 7] = [0.5, 0.4, 2.3, 0.6, 0.4, 1.9, 0.9];
const DRAW: f32 = 0.2;

impl RivalSpeed {
    pub fn seconds_a_move(self) -> f32 {
        match self {
            Self::Relaxed => 10.0,
            Self::Brisk => 5.0,
            Self::Expert => 2.5,
        }
    }
}

/// None if no win was found.
pub(crate) async fn computer_game(start: Start, tempo: RivalSpeed) -> Option<Game> {
    let (mut game, mut book, mut clock) =
        (Game::new(start), KnownPositions::default(), Duration::ZERO);
    book.learn(start.board(), &Verdict::Winnable(par_line(start.board()).await?));
    for beat in RHYTHM.iter().cycle() {
        let Some(advice) = book.advice(game.board(), Autoplay::Safe) else { break };
        game.play(Step::new(advice.played, advice.autoplay, clock)).ok()?;
        let beats = if advice.played.turns_stock() { DRAW } else { *beat };
        clock += Duration::from_secs_f32(beats * tempo.seconds_a_move());
    }
    game.board().is_won().then_some(game)
}
