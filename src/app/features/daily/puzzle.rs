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
    language::say,
};

pub fn plugin(app: &mut App) {
    app.fill(60, moves_left).fill(0, too_long).fill(0, |view, BarTitle| {
        view.session().most_moves().map(|_| (say::daily_set(), say::puzzle()))
    });
}

fn moves_left(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let most = view
        .session()
        .most_moves()
        .filter(|_| view.is_at_table() && !view.table.board().is_won())?;
    let left = most.saturating_sub(view.table.game().move_count());
    let (words, border) = match left {
        0 => (say::daily_puzzle_used_up(most), Tone::Warning),
        _ if left == most => (say::daily_puzzle_task(most), Tone::Accent),
        _ => (say::daily_puzzle_left(left), Tone::Accent),
    };
    let again = chip(
        icon(Icon::Restart, 16),
        say::daily_start_again(),
        Action::new(PlayCommand::Restart),
        view.viewport.is_touch,
    );
    let message = message_with_buttons(view, &words, Vec::from_iter((left == 0).then_some(again)));
    Some(TableMessage(MessageKind::Aside, message.outlined(border, 1.0)))
}

fn too_long(view: &View, _: &WinScreen) -> Option<Widget> {
    let moves = view.table.game().move_count();
    let most = view.session().most_moves().filter(|&most| moves > most)?;
    let words = say::daily_puzzle_too_long(moves, most);
    let commands = buttons([
        button(say::my_game(), back_to_own_game(view)),
        main_button(say::daily_try_again(), Action::new(PlayCommand::Restart)),
    ]);
    Some(panel(say::daily_nearly(), 400.0, vec![body(words)], vec![commands]))
}
