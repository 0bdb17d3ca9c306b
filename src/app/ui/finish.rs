//! The offer to finish a game that needs no more decisions, and is waiting for the player.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    View,
    kit::{key_cap, main_button, pill, text},
    prompts,
    widget::{Tone, Type, Widget},
};
use crate::{app::action::Action, store::PadCommand};

const WORDS: &str = "Every card can go home";

/// It shows the key or the gamepad's button for Send home, which finishes the game too.
pub(super) fn offer(view: &View) -> Option<Widget> {
    if !view.play.board().can_finish() {
        return None;
    }
    let shortcut = match view.pad() {
        Some(_) => prompts::glyph(view, PadCommand::SendHome),
        // Apple's keyboards have no Home key.
        None if view.platform.is_apple => view.shortcut("Ctrl+Enter").map(|keys| key_cap(&keys)),
        None => view.shortcut("Home").map(|keys| key_cap(&keys)),
    };
    let button = main_button("Finish", Action::SendAllHome)
        .with(shortcut)
        .filled(Tone::Accent, 14.0)
        .padded(14.0, 0.0);
    let offer = pill([text(WORDS, Type::BodyBold).spoken(Role::Alert, WORDS), button]);
    Some(
        offer
            .outlined(Tone::Accent, 1.0)
            .styled(|node| node.padding = UiRect::new(px(16), px(6), px(6), px(6))),
    )
}
