//! Shows each pile's key while the player uses the keyboard.

use accesskit::Role;
use bevy::prelude::*;

use super::hand::{hands::Hands, state::InputMode};
use crate::{
    app::ui::{
        kit::{block, key_cap},
        overlay::OverlayLayers,
        slot::FillSlot,
        view::View,
        widget::{Tone, Widget},
    },
    app::{base::layout::Layout, play::game::TableGame},
    language::Words,
    notation::keys::key_of,
    rules::{Board, PileId},
};

pub fn plugin(app: &mut App) {
    app.fill(0, pile_keys);
}

fn pile_keys(view: &View, _: &OverlayLayers) -> [Widget; 1] {
    let caps = view.tables_in_play().into_iter().filter_map(|table| {
        let (board, mode) = (table.get::<TableGame>()?.board(), table.get::<Hands>()?.mode);
        let is_shown = matches!(mode, InputMode::Typing | InputMode::Cursor) && !board.is_won();
        is_shown.then_some(keys_on(view, board, table.get()?))
    });
    // A screen reader finds each key in its pile's name.
    [block()
        .with(caps.flatten())
        .pinned([px(0); 4])
        .spoken(Role::GenericContainer, Words::default())]
}

/// Each pile's key, in a corner where it hides no rank or suit.
fn keys_on(view: &View, board: &Board, layout: &Layout) -> impl Iterator<Item = Widget> {
    board.rules().piles().filter_map(move |pile| {
        let rect = layout.pile_rect(board, pile);
        let (min, max) = (rect.min / view.viewport.unit, rect.max / view.viewport.unit);
        // The index of a small card leaves no room beside it.
        let corner = match layout.card.x / view.viewport.unit < 70.0 {
            false => Vec2::new(max.x - 21.0, min.y + 3.0),
            // The count of a face-down stock lies along its bottom edge.
            true if pile == PileId::Stock && !board.rules().description().stock_top_shows() => {
                min - 1.0
            }
            true if pile.is_column() => Vec2::new(max.x - 16.0, min.y - 14.0),
            true => Vec2::new(min.x - 1.0, max.y - 17.0),
        };
        let top = corner.y.max(layout.table.min.y / view.viewport.unit);
        let cap = key_cap(Words::verbatim(key_of(pile)?.to_uppercase()))
            .padded(0.0, 0.0)
            .width(18.0)
            .height(18.0);
        Some(cap.outlined(Tone::Accent, 1.0).pinned([px(corner.x), px(top), auto(), auto()]))
    })
}
