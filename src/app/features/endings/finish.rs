//! The offer to finish a game that needs no more decisions, and is waiting for the player.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::action::Action,
        input::shortcut::{Shortcut, together},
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
    language::{Words, say},
    store::PadCommand,
};

const WORDS: Words = say::ending_can_finish();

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
        None if view.platform.is_apple => (!view.viewport.is_touch)
            .then(|| key_cap(together([say::key_command(), say::key_enter()]))),
        None => view.shortcut(Shortcut::SendHome).map(key_cap),
    };
    let button = main_button(say::ending_finish(), Action::new(PlayCommand::SendAllHome))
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
