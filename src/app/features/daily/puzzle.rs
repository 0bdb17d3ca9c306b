//! The daily puzzle on the table: the moves that are left, and a finish that took too many.

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::{
            side_games::back_to_own_game,
            slots::{BarTitle, WinScreen},
        },
        play::command::PlayCommand,
        ui::{
            kit::{body, button, buttons, chip, icon, main_button, panel},
            message::message_with_buttons,
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            view::View,
            widget::{Tone, Widget},
        },
    },
    words::counted,
};

pub fn plugin(app: &mut App) {
    app.fill(60, moves_left).fill(0, too_long).fill(0, |view, BarTitle| {
        view.session().most_moves().map(|_| ("Daily set", "Puzzle".to_owned()))
    });
}

fn moves_left(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let most = view
        .session()
        .most_moves()
        .filter(|_| view.is_at_table() && !view.table.board().is_won())?;
    let left = most.saturating_sub(view.table.game().move_count());
    let (words, border) = match left {
        0 => (format!("You have used all {most} moves. Undo, or start again."), Tone::Warning),
        _ if left == most => (
            format!("Finish in {most} moves. Cards that go home by themselves do not count."),
            Tone::Accent,
        ),
        _ => (format!("Finish in {}.", counted(left, "more move")), Tone::Accent),
    };
    let again = chip(
        icon(Icon::Restart, 16),
        "Start again",
        Action::new(PlayCommand::Restart),
        view.viewport.is_touch,
    );
    let message = message_with_buttons(view, &words, Vec::from_iter((left == 0).then_some(again)));
    Some(TableMessage(MessageKind::Aside, message.outlined(border, 1.0)))
}

fn too_long(view: &View, _: &WinScreen) -> Option<Widget> {
    let moves = view.table.game().move_count();
    let most = view.session().most_moves().filter(|&most| moves > most)?;
    let words = format!(
        "You finished in {moves} moves, and the puzzle asks for {most}. Look for a shorter way."
    );
    let commands = buttons([
        button("My game", back_to_own_game(view)),
        main_button("Try again", Action::new(PlayCommand::Restart)),
    ]);
    Some(panel("Nearly!", 400.0, vec![body(words)], vec![commands]))
}
