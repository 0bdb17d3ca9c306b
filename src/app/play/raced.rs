//! One player's game in a live race. It is in no statistics, and the race saves it.

use std::time::Duration;

use super::{command::PlayCommand, happened::GameEvent};
use crate::{
    coach::Advice,
    rules::{Autoplay, Game, Step},
};

pub struct RacedGame {
    pub game: Game,
    /// The clock that all the players share.
    pub clock: Duration,
}

impl RacedGame {
    /// Every person has safe autoplay, whatever the settings say.
    pub fn carry_out(&mut self, command: PlayCommand) -> Option<GameEvent> {
        use GameEvent::{Jumped, Refused, Stepped, Unstepped};
        let (game, clock) = (&mut self.game, self.clock);
        let (before, last_moves) = (*game.board(), game.last_moves().to_vec());
        let played = match command {
            PlayCommand::Move(wanted) => game.play(Step::new(wanted, Autoplay::Safe, clock)),
            PlayCommand::Follow(Advice { played, autoplay }) => {
                game.play(Step::new(played, autoplay, clock))
            }
            PlayCommand::SendAllHome => game.collecting_step(clock).and_then(|it| game.play(it)),
            PlayCommand::Refuse(refusal) => Err(refusal),
            PlayCommand::Redo => game.redo().then_some(Ok(()))?,
            PlayCommand::Recount(count) => {
                return Some(game.recount(count)?.map_or_else(Refused, |()| Jumped(*game.board())));
            }
            PlayCommand::Undo if last_moves.is_empty() => {
                return game.undo().then(|| Jumped(*game.board()));
            }
            PlayCommand::Undo => return game.undo().then(|| Unstepped(*game.board(), last_moves)),
            PlayCommand::Restart => {
                game.restart();
                return Some(Jumped(*game.board()));
            }
            PlayCommand::GoTo(_) => return None,
        };
        Some(played.map_or_else(Refused, |()| Stepped(before, game.last_moves().to_vec())))
    }
}
