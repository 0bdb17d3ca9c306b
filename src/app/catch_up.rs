//! A window that gets the focus takes in what other windows have done meanwhile.

use bevy::{prelude::*, window::WindowEvent};

use super::{
    Play,
    input::{Stage, TakeTurn, Turn},
    referee::Happened,
    ui::{Screens, TableMessages},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(TakeTurn, catch_up.run_if(gets_focus).in_set(Stage::Validate));
}

fn gets_focus(turn: Res<Turn>) -> bool {
    matches!(&turn.event, Some(WindowEvent::WindowFocused(change)) if change.focused)
}

fn catch_up(
    (mut play, mut screens): (ResMut<Play>, ResMut<Screens>),
    mut messages: ResMut<TableMessages>,
    mut happened: MessageWriter<Happened>,
) {
    let start = play.game().record().start;
    screens.read_again();
    if play.catch_up() && !play.is_viewing() {
        let is_same_deal = play.game().record().start == start;
        happened
            .write(if is_same_deal { Happened::Jumped } else { Happened::Dealt }(*play.board()));
        messages.say("You played on in another window, and this one has caught up.".to_owned());
    }
}
