//! The three tips that a new player sees at the table.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            art::icon::Icon,
            frame::{AddToStage, Phase},
            player::{Player, change_settings},
        },
        play::{happened::GameEvent, tables::FrontEvents},
        ui::{
            kit::{dismiss_button, note, pill, text},
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone},
        },
    },
    language::{Words, say},
    store::Settings,
};

const MOVES_FOR_A_TIP: u8 = 3;

const TIP_COUNT: usize = 3;
const TIPS: [Words; TIP_COUNT] = [say::tip_drag(), say::tip_buried(), say::tip_undo()];

const TOUCH_TIPS: [Words; TIP_COUNT] =
    [say::tip_touch_tap(), say::tip_touch_buried(), say::tip_touch_undo()];

pub fn plugin(app: &mut App) {
    app.add_to(Phase::React, pass_tips).fill(100, tip);
}

/// Moves on to the next tip after a few moves, so that the player never has to dismiss one.
fn pass_tips(mut player: ResMut<Player>, mut events: FrontEvents, mut moves: Local<u8>) {
    for _ in events.read().filter(|it| matches!(it.event, GameEvent::Stepped(..))) {
        let tips_seen = player.settings().tips_seen;
        *moves = (*moves + 1) % MOVES_FOR_A_TIP;
        if *moves == 0 && usize::from(tips_seen) < TIP_COUNT {
            let settings = Settings { tips_seen: tips_seen + 1, ..player.settings().clone() };
            player.set_settings(settings);
        }
    }
}

fn tip(view: &View, _: &TableMessages) -> Option<TableMessage> {
    // The tips are about the mouse and the keys. A pad has its prompts.
    if !view.is_at_table() || view.pad().is_some() || view.table.board().is_won() {
        return None;
    }
    let (settings, tips) =
        (view.settings(), if view.viewport.is_touch { TOUCH_TIPS } else { TIPS });
    let seen = settings.tips_seen;
    let words = tips.get(usize::from(seen))?;
    let next = change_settings(Settings { tips_seen: seen + 1, ..settings.clone() });
    let is_last = usize::from(seen) + 1 == TIP_COUNT;
    let button = if is_last {
        dismiss_button(Icon::Close, say::close(), next)
    } else {
        dismiss_button(Icon::Next, say::tip_next(), next)
    };
    let count = note(say::tip_number(seen + 1, TIP_COUNT))
        .ink(Tone::Accent)
        .styled(|node| node.flex_shrink = 0.0);

    Some(TableMessage(
        MessageKind::Tip,
        pill([count, text(words, TextStyle::Note), button])
            .styled(|node| node.padding = UiRect::new(px(16), px(4), px(3), px(3))),
    ))
}
