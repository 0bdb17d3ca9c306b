//! The offer to finish a game that needs no more decisions, and is waiting for the player.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::action::Action,
        input::shortcut::Shortcut,
        play::command::PlayCommand,
        ui::{
            kit::{key_cap, main_button, pill, text},
            overlay::{MessageKind, TableMessage, TableMessages},
            pad_glyphs::pad_glyph,
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone},
        },
    },
    store::PadCommand,
};

const WORDS: &str = "Every card can go home";

pub fn plugin(app: &mut App) {
    app.fill(50, offer);
}

/// The Finish button. It shows the key or the pad's button for Send home, which also finishes the
/// game.
fn offer(view: &View, _: &TableMessages) -> Option<TableMessage> {
    if !view.is_at_table() || !view.table.board().can_finish() {
        return None;
    }
    let shortcut = match view.pad() {
        Some(_) => pad_glyph(view, PadCommand::SendHome),
        // Apple's keyboards have no Home key.
        None if view.platform.is_apple => (!view.viewport.is_touch).then(|| key_cap("Cmd+Enter")),
        None => view.shortcut(Shortcut::SendHome).map(|keys| key_cap(&keys)),
    };
    let button = main_button("Finish", Action::new(PlayCommand::SendAllHome))
        .with(shortcut)
        .filled(Tone::Accent, 14.0)
        .padded(14.0, 0.0);
    let offer = pill([text(WORDS, TextStyle::BodyBold).spoken(Role::Alert, WORDS), button]);
    Some(TableMessage(
        MessageKind::Status,
        offer
            .outlined(Tone::Accent, 1.0)
            .styled(|node| node.padding = UiRect::new(px(16), px(6), px(6), px(6))),
    ))
}
