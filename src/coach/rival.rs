//! The computer as a rival. It plays the solution that par comes from, at a person's pace.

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

/// The relative time of each move. A person thinks for a while and then makes several quick moves.
/// The mean is 1.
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

/// The game that the computer plays, or `None` if no win was found.
pub(crate) async fn computer_game(start: Start, speed: RivalSpeed) -> Option<Game> {
    let (mut game, mut known, mut clock) =
        (Game::new(start), KnownPositions::default(), Duration::ZERO);
    known.learn(start.board(), &Verdict::Winnable(par_line(start.board()).await?));
    for beat in RHYTHM.iter().cycle() {
        let Some(advice) = known.advice(game.board(), Autoplay::Safe) else { break };
        game.play(Step::new(advice.played, advice.autoplay, clock)).ok()?;
        let beats = if start.rules().turns_stock(advice.played) { DRAW } else { *beat };
        clock += Duration::from_secs_f32(beats * speed.seconds_a_move());
    }
    game.board().is_won().then_some(game)
}
