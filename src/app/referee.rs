//! Validates what the player asks for against the rules, and reports what happened.

use bevy::prelude::*;

use super::{
    Play,
    action::Action,
    input::{Stage, TakeTurn, Turn},
};
use crate::{
    coach::Advice,
    rules::{Board, DealNumber, Move, Refusal},
    session::Undone,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Happened>()
        .add_systems(Startup, announce_first_deal)
        .add_systems(TakeTurn, (validate, configure).chain().in_set(Stage::Validate));
}

/// A result of the player's action. Boards are copied in, as several can come in one frame.
#[derive(Message, Clone, Debug)]
pub(super) enum Happened {
    /// Another game is on the table.
    Dealt(Board),
    /// These moves were made from this board.
    Stepped(Board, Vec<Move>),
    /// These moves were taken back, which leaves this board.
    Unstepped(Board, Vec<Move>),
    /// The same game went straight to this board.
    Jumped(Board),
    Refused(Refusal),
    /// The rules had no say, but it cannot be done for this reason.
    Objected(&'static str),
}

impl Happened {
    /// Reads them all, where `any` would leave the rest to be read again.
    pub fn any_changes_board(unread: &mut MessageReader<Self>) -> bool {
        unread.read().filter(|event| event.changes_board()).count() > 0
    }

    pub fn changes_board(&self) -> bool {
        !matches!(self, Self::Refused(_) | Self::Objected(_))
    }
}

/// A deal from the first million.
pub(super) fn random_deal() -> DealNumber {
    DealNumber::new(rand::random_range(1..=1_000_000)).expect("the first million are deals")
}

/// It takes a turn of its own, or the player's first input would be mistaken for its cause.
fn announce_first_deal(world: &mut World) {
    world.write_message(Happened::Dealt(*world.resource::<Play>().board()));
    world.run_schedule(TakeTurn);
}

fn validate(
    turn: Res<Turn>,
    mut play: ResMut<Play>,
    mut happened: MessageWriter<Happened>,
    mut after_filling_a_column: Local<Option<Board>>,
) {
    let Some(action) = &turn.action else { return };
    let before = *play.board();
    let just_filled_a_column = *after_filling_a_column == Some(before);
    let stepped = |play: &Play| Happened::Stepped(before, play.game().last_moves().to_vec());
    let result = match *action {
        Action::Move(wanted) => {
            Some(play.play(wanted).map_or_else(Happened::Refused, |()| stepped(&play)))
        }
        Action::Follow(advice) => {
            Some(play.follow(advice).map_or_else(Happened::Refused, |()| stepped(&play)))
        }
        Action::Rewind(cursor) => {
            play.rewind(cursor);
            Some(Happened::Jumped(*play.board()))
        }
        Action::SendAllHome => {
            Some(play.collect().map_or_else(Happened::Refused, |()| stepped(&play)))
        }
        Action::Refuse(refusal) => Some(Happened::Refused(refusal)),
        Action::Recount(count) if just_filled_a_column => (play.recount(count)).map(|result| {
            result.map_or_else(Happened::Refused, |()| Happened::Jumped(*play.board()))
        }),
        Action::Recount(_) => {
            Some(Happened::Objected("Type v and a count straight after a move to an empty column"))
        }
        Action::Redo => play.redo().then(|| stepped(&play)),
        Action::Undo => undo(&mut play),
        Action::Restart => {
            play.restart();
            Some(Happened::Jumped(*play.board()))
        }
        Action::Deal(start) => {
            play.deal(start);
            Some(Happened::Dealt(*play.board()))
        }
        Action::Switch(rules) if play.is_playing(rules) => Some(Happened::Jumped(before)),
        Action::Switch(rules) => {
            play.switch_to(rules, random_deal());
            Some(Happened::Dealt(*play.board()))
        }
        _ => None,
    };
    let Some(result) = result else { return };
    let fills_a_column = match *action {
        Action::Move(made) | Action::Follow(Advice { played: made, .. }) => {
            result.changes_board() && made.to.is_column() && before.top(made.to).is_none()
        }
        Action::Recount(_) => just_filled_a_column,
        _ => false,
    };
    *after_filling_a_column = fills_a_column.then(|| *play.board());
    happened.write(result);
}

fn undo(play: &mut Play) -> Option<Happened> {
    let moves = play.game().last_moves().to_vec();
    Some(match play.undo()? {
        Undone::Step => Happened::Unstepped(*play.board(), moves),
        Undone::Restart => Happened::Jumped(*play.board()),
        Undone::NewGame => Happened::Dealt(*play.board()),
    })
}

fn configure(turn: Res<Turn>, mut play: ResMut<Play>, mut exit: MessageWriter<AppExit>) {
    match &turn.action {
        Some(Action::Configure(settings)) => play.set_settings(settings.clone()),
        Some(Action::Remap(model, map)) => {
            let settings = play.settings().with_pad_map(model, *map);
            play.set_settings(settings);
        }
        Some(Action::ResetStatistics(rules)) => play.reset_statistics(*rules),
        Some(Action::Quit) => {
            exit.write(AppExit::Success);
        }
        _ => {}
    }
}
