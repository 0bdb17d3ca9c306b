//! The computer as a rival. It plays the solution that par comes from, at a person's pace.

use std::time::Duration;

use super::{KnownPositions, par::par_line};
use crate::{
    rules::{Autoplay, Game, Move, Start, Step},
    solver::Verdict,
    store::RivalSpeed,
};

/// The relative time of each move. A person thinks for a while and then makes several quick moves.
/// The mean is 1.
const RHYTHM: [f32; 7] = [0.5, 0.4, 2.3, 0.6, 0.4, 1.9, 0.9];
/// The same for a draw, or for a move that autoplay could have made.
const EASY_MOVE: f32 = 0.2;

impl RivalSpeed {
    #[cfg(feature = "app")]
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Brisk, Self::Expert];

    #[cfg(feature = "app")]
    pub fn name(self) -> crate::language::Words {
        use crate::language::say;
        match self {
            Self::Relaxed => say::race_relaxed(),
            Self::Brisk => say::race_brisk(),
            Self::Expert => say::race_expert(),
        }
    }

    pub fn seconds_a_move(self) -> f32 {
        match self {
            Self::Relaxed => 10.0,
            Self::Brisk => 5.0,
            Self::Expert => 2.5,
        }
    }

    /// How long the computer takes over this move of a game.
    pub fn time_for(self, game: &Game, next: Move) -> Duration {
        let board = game.board();
        let is_easy = board.rules().turns_stock(next) || board.is_uncounted(next);
        let beats = if is_easy { EASY_MOVE } else { RHYTHM[game.record().cursor % RHYTHM.len()] };
        Duration::from_secs_f32(beats * self.seconds_a_move())
    }
}

/// The game that the computer plays, or `None` if no win was found.
pub(crate) async fn computer_game(start: Start, speed: RivalSpeed) -> Option<Game> {
    let (mut game, mut known, mut clock) =
        (Game::new(start), KnownPositions::default(), Duration::ZERO);
    known.learn(start.board(), &Verdict::Winnable(par_line(start.board()).await?));
    while let Some(advice) = known.advice(game.board(), Autoplay::Safe) {
        let time = speed.time_for(&game, advice.played);
        game.play(Step::new(advice.played, advice.autoplay, clock)).ok()?;
        clock += time;
    }
    game.board().is_won().then_some(game)
}
