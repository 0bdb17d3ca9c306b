//! What can be asked of the game on a table.

use crate::{
    coach::Advice,
    rules::{Move, Refusal},
};

/// A request to a table's game. As a Bevy command it goes to the table in front, and `PlayAt` sends
/// it to any table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayCommand {
    Move(Move),
    /// Plays the coach's move.
    Follow(Advice),
    /// Reports that a hand's move was refused before it reached the game.
    Refuse(Refusal),
    /// Corrects the number of cards that were just moved to an empty column.
    Recount(usize),
    SendAllHome,
    /// Goes to the position after this many steps. In a game that is being played, that counts as
    /// help.
    GoTo(usize),
    Undo,
    Redo,
    Restart,
}
