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
            overlay::{
                CornerItem, CornerItems, Importance, MessageKind, TableMessage, TableMessages,
            },
            slot::FillSlot,
            view::View,
            widget::Tone,
        },
    },
    language::say,
    session::Loss,
    store::{Rival, RivalKind, SideGameKind},
};

pub fn plugin(app: &mut App) {
    app.fill(40, dealing).fill(60, new_deal).fill(0, way_back);
}

fn dealing(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let is_searching = view.get::<Dealer>().is_searching();
    is_searching.then(|| {
        TableMessage(MessageKind::Status, alert(say::games_looking_for_a_deal(), Tone::Line))
    })
}

fn way_back(view: &View, _: &CornerItems) -> Option<CornerItem> {
    view.table.side_game_kind()?;
    let widget =
        chip(icon(Icon::Back, 14), say::my_game(), back_to_own_game(view), view.viewport.is_touch);
    Some(CornerItem(Importance::Usual, widget))
}

/// What there is to say about a deal until its first move.
fn new_deal(view: &View, _: &TableMessages) -> Vec<TableMessage> {
    if !view.is_at_table() {
        return Vec::new();
    }
    let loss = view.session().undoable_loss(view.player).map(|Loss { start, streak }| {
        let words = match streak {
            0 => say::games_loss(game_title(&start)),
            _ => say::games_loss_ends_streak(game_title(&start), streak),
        };
        let undo = chip(
            icon(Icon::Undo, 16),
            say::undo(),
            Action::new(PlayCommand::Undo),
            view.viewport.is_touch,
        );
        message_with_buttons(
            view,
            &words,
            vec![undo.spoken(Role::Button, say::games_undo_the_new_game())],
        )
    });
    // The player who chose to race the computer has just read that it counts as help.
    let races_computer = matches!(
        view.table.side_game_kind(),
        Some(SideGameKind::Race(Rival { who: RivalKind::Computer, .. }))
    );
    let helped = (view.session().begins_assisted() && !races_computer)
        .then(|| message_with_buttons(view, say::games_begins_assisted(), vec![]));
    [loss, helped].into_iter().flatten().map(|it| TableMessage(MessageKind::Aside, it)).collect()
}
