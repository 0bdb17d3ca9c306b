//! Checks each play command against the rules, carries it out, and reports what happened.

use bevy::prelude::*;

use super::{
    command::PlayCommand,
    game::{Suggestion, TableGame},
    happened::{Cause, GameEvent, Happened},
    tables::Tables,
};
use crate::{
    app::base::{action::run_with, player::Player},
    coach::Advice,
    language::say,
    rules::{Board, PileId},
    session::{PlayerData, Session, Undone},
};

/// A play command for the table with this entity.
#[derive(Clone, Copy)]
pub struct PlayAt(pub Entity, pub PlayCommand);

impl Command for PlayAt {
    type Out = ();

    fn apply(self, world: &mut World) {
        run_with(world, carry_out, self);
    }
}

impl Command for PlayCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        PlayAt(world.resource::<Tables>().front(), self).apply(world);
    }
}

/// The board that a table's last command left, if that command moved cards to an empty column.
#[derive(Component, Default)]
pub struct FilledColumn(Option<Board>);

fn carry_out(
    In(PlayAt(table, command)): In<PlayAt>,
    mut tables: Query<(&mut TableGame, &Suggestion, Option<&mut FilledColumn>)>,
    mut player: ResMut<Player>,
    mut happened: MessageWriter<Happened>,
) {
    let Ok((mut game, &suggestion, filled)) = tables.get_mut(table) else { return };
    let command = credit_hint(command, suggestion, game.board());
    let before = *game.board();
    let has_just_filled = filled.as_ref().is_some_and(|filled| filled.0 == Some(before));
    let event = match &mut *game {
        TableGame::Replay(_) => step_through(command, &mut game),
        _ if matches!(command, PlayCommand::Recount(_)) && !has_just_filled => {
            Some(GameEvent::Objected(say::refusal_no_count_to_correct()))
        }
        TableGame::Played(session) => play(command, session, &mut player),
        TableGame::Raced(raced) => raced.carry_out(command),
    };
    if let Some((mut filled, event)) = filled.zip(event.as_ref()) {
        let fills_a_column = match command {
            PlayCommand::Move(made) | PlayCommand::Follow(Advice { played: made, .. }) => {
                event.changes_board()
                    && made.to.is_column()
                    && made.from != PileId::Stock
                    && before.top(made.to).is_none()
            }
            PlayCommand::Recount(_) => has_just_filled,
            _ => false,
        };
        filled.0 = fills_a_column.then(|| *game.board());
    }
    happened.write_batch(event.map(|event| Happened {
        table,
        event,
        cause: Cause::Command(command),
    }));
}

/// Treats the hinted move as help also when the player makes it by hand, even to another free cell
/// or empty column.
fn credit_hint(command: PlayCommand, suggestion: Suggestion, board: &Board) -> PlayCommand {
    match (command, suggestion) {
        (PlayCommand::Move(played), Suggestion::Hint(advice))
            if board.check(played).is_ok()
                && board.after(played).shape() == board.after(advice.played).shape() =>
        {
            PlayCommand::Follow(Advice { played, ..advice })
        }
        _ => command,
    }
}

fn step_through(command: PlayCommand, replay: &mut TableGame) -> Option<GameEvent> {
    let cursor = replay.game().record().cursor;
    replay.seek(match command {
        PlayCommand::Undo => cursor.saturating_sub(1),
        PlayCommand::Redo => cursor + 1,
        PlayCommand::Restart => 0,
        PlayCommand::GoTo(cursor) => cursor,
        PlayCommand::Move(_)
        | PlayCommand::Follow(_)
        | PlayCommand::Refuse(_)
        | PlayCommand::Recount(_)
        | PlayCommand::SendAllHome => return None,
    })
}

fn play(command: PlayCommand, session: &mut Session, player: &mut PlayerData) -> Option<GameEvent> {
    use GameEvent::{Jumped, Refused, Stepped};
    let before = *session.game().board();
    let stepped = |session: &Session| Stepped(before, session.game().last_moves().to_vec());
    let jumped = |session: &Session| Jumped(*session.game().board());
    Some(match command {
        PlayCommand::Move(wanted) => {
            session.play(player, wanted).map_or_else(Refused, |()| stepped(session))
        }
        PlayCommand::Follow(advice) => {
            session.follow(player, advice).map_or_else(Refused, |()| stepped(session))
        }
        PlayCommand::SendAllHome => {
            session.collect(player).map_or_else(Refused, |()| stepped(session))
        }
        PlayCommand::Refuse(refusal) => Refused(refusal),
        PlayCommand::Recount(count) => {
            session.recount(player, count)?.map_or_else(Refused, |()| jumped(session))
        }
        PlayCommand::GoTo(cursor) => {
            session.rewind(player, cursor);
            jumped(session)
        }
        PlayCommand::Undo => undo(session, player)?,
        PlayCommand::Redo => session.redo(player).then(|| stepped(session))?,
        PlayCommand::Restart => {
            session.restart(player);
            jumped(session)
        }
    })
}

fn undo(session: &mut Session, player: &mut PlayerData) -> Option<GameEvent> {
    let moves = session.game().last_moves().to_vec();
    let undone = session.undo(player)?;
    let board = *session.game().board();
    Some(match undone {
        Undone::Step => GameEvent::Unstepped(board, moves),
        Undone::Restart => GameEvent::Jumped(board),
        Undone::NewGame => GameEvent::Dealt(board),
    })
}
