//! What is said over the table about a new deal, and the way back from a side game.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::side_games::back_to_own_game,
        play::{command::PlayCommand, dealer::Dealer, titles::game_title},
        ui::{
            kit::{alert, chip, icon},
            message::message_with_buttons,
            overlay::{CornerItem, CornerItems, MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            view::View,
            widget::Tone,
        },
    },
    session::Loss,
};

pub fn plugin(app: &mut App) {
    app.fill(40, dealing).fill(60, new_deal).fill(0, way_back);
}

fn dealing(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let is_searching = view.get::<Dealer>().is_searching();
    is_searching
        .then(|| TableMessage(MessageKind::Status, alert("Looking for a deal…", Tone::Line)))
}

fn way_back(view: &View, _: &CornerItems) -> Option<CornerItem> {
    view.table.side_game_kind()?;
    let widget =
        chip(icon(Icon::Back, 14), "My game", back_to_own_game(view), view.viewport.is_touch);
    Some(CornerItem { widget, is_urgent: false })
}

/// What there is to say about a deal until its first move.
fn new_deal(view: &View, _: &TableMessages) -> Vec<TableMessage> {
    if !view.is_at_table() {
        return Vec::new();
    }
    let loss = view.session().undoable_loss(view.player).map(|Loss { start, streak }| {
        let streak =
            if streak > 0 { format!(", and ends your streak of {streak}") } else { String::new() };
        let words = format!("{} counts as a loss{streak}.", game_title(&start));
        let undo = chip(
            icon(Icon::Undo, 16),
            "Undo",
            Action::new(PlayCommand::Undo),
            view.viewport.is_touch,
        );
        message_with_buttons(view, &words, vec![undo.spoken(Role::Button, "Undo the new game")])
    });
    let helped = view.session().begins_assisted().then(|| {
        message_with_buttons(
            view,
            "You have had help with this deal today, so a win sets no record.",
            vec![],
        )
    });
    [loss, helped].into_iter().flatten().map(|it| TableMessage(MessageKind::Aside, it)).collect()
}
