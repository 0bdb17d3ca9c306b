//! The game on a table.

use std::time::Duration;

use bevy::prelude::*;

use super::{happened::GameEvent, raced::RacedGame};
use crate::{
    coach::Advice,
    notation::link::Shared,
    rules::{Board, Game, Move, Start},
    session::Session,
    store::SideGameKind,
};

/// Every table entity has this component.
#[derive(Component)]
#[require(Transform, Visibility)]
pub enum TableGame {
    /// A game that is being played. Each change is saved.
    Played(Box<Session>),
    /// A recorded game, such as one under review or a rival's. It can only be stepped through.
    Replay(Box<Shared>),
    Raced(Box<RacedGame>),
}

impl TableGame {
    pub fn game(&self) -> &Game {
        match self {
            Self::Played(session) => session.game(),
            Self::Replay(replay) => &replay.game,
            Self::Raced(raced) => &raced.game,
        }
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    /// The deal or the position that the game began from.
    pub fn start(&self) -> Start {
        self.game().record().start
    }

    pub fn clock(&self) -> Duration {
        self.session().map_or_else(|| self.game().time(), Session::clock)
    }

    /// Whether any step has been played and not undone.
    pub fn has_moved(&self) -> bool {
        self.game().record().cursor > 0
    }

    pub fn can_undo(&self) -> bool {
        self.session().map_or_else(|| self.game().can_undo(), Session::can_undo)
    }

    /// Whether the game was played with help.
    pub fn is_assisted(&self) -> bool {
        match self {
            Self::Played(session) => session.is_assisted(),
            Self::Replay(replay) => replay.assisted,
            Self::Raced(_) => false,
        }
    }

    pub fn side_game_kind(&self) -> Option<&SideGameKind> {
        self.session()?.side_game_kind()
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Played(session) => Some(session),
            Self::Replay(_) | Self::Raced(_) => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Played(session) => Some(session),
            Self::Replay(_) | Self::Raced(_) => None,
        }
    }

    /// Moves a replay to the position after this many steps. Returns the event, unless it was there
    /// already.
    pub fn seek(&mut self, cursor: usize) -> Option<GameEvent> {
        let Self::Replay(replay) = self else { return None };
        let game = &mut replay.game;
        let (from, before, undone) =
            (game.record().cursor, *game.board(), game.last_moves().to_vec());
        game.go_to(cursor);
        Some(match game.record().cursor {
            to if to == from => return None,
            to if to == from + 1 => GameEvent::Stepped(before, game.last_moves().to_vec()),
            to if to + 1 == from => GameEvent::Unstepped(*game.board(), undone),
            _ => GameEvent::Jumped(*game.board()),
        })
    }

    /// The event to report when this game replaces one that began from `before`.
    pub fn arrival(&self, before: Start) -> GameEvent {
        if self.start() == before {
            GameEvent::Jumped(*self.board())
        } else {
            GameEvent::Dealt(*self.board())
        }
    }
}

/// A move that a table shows with an arrow, for the coach or a review.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Suggestion {
    #[default]
    None,
    /// The coach's hint. It counts as the coach's move also when the player makes it.
    Hint(Advice),
    /// A better move than the one that was played.
    Better(Move),
    Mistake(Move),
}

impl Suggestion {
    pub fn shown_move(self) -> Option<Move> {
        match self {
            Self::None => None,
            Self::Hint(Advice { played, .. }) | Self::Better(played) | Self::Mistake(played) => {
                Some(played)
            }
        }
    }
}
