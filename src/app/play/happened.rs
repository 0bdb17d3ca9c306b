//! What happened to the game on a table. The cards, the sounds and the features all follow this.

use bevy::prelude::*;

use super::command::PlayCommand;
use crate::{
    language::Words,
    rules::{Board, Move, Refusal},
};

#[derive(Message, Clone, Debug)]
pub struct Happened {
    pub table: Entity,
    pub event: GameEvent,
    pub cause: Cause,
}

/// Each event holds a copy of the board, as several can come in one frame.
#[derive(Clone, Debug)]
pub enum GameEvent {
    /// Another game is on the table.
    Dealt(Board),
    /// These moves were made from this board.
    Stepped(Board, Vec<Move>),
    /// These moves were taken back, which leaves this board.
    Unstepped(Board, Vec<Move>),
    /// The same game changed to this board without moves to show.
    Jumped(Board),
    Refused(Refusal),
    /// The rules allow what was asked, but it cannot be done for this reason.
    Objected(Words),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Command(PlayCommand),
    /// The table that covered this one has gone. This table's own game is as it was.
    Uncovered,
    Other,
}

impl GameEvent {
    pub fn changes_board(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Objected(_))
    }

    /// The message that this happened on a table, for a cause other than a play command.
    pub fn on(self, table: Entity) -> Happened {
        Happened { table, event: self, cause: Cause::Other }
    }
}
