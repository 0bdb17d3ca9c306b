//! Shows each pile's key while the player uses the keyboard.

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
    notation::keys::key_of,
    rules::PileId,
};

pub fn plugin(app: &mut App) {
    app.fill(0, pile_keys);
}

/// Each pile's key, in a corner where it hides no rank or suit.
fn pile_keys(view: &View, _: &OverlayLayers) -> [Widget; 1] {
    let mode = view.front::<Hands>().map(|hands| hands.mode);
    let is_shown = matches!(mode, Some(InputMode::Typing | InputMode::Cursor))
        && view.is_at_table()
        && !view.table.board().is_won();
    let piles = view.rules().piles().filter(|_| is_shown);
    let caps = piles.filter_map(|pile| {
        let rect = view.layout.pile_rect(view.table.board(), pile);
        let (min, max) = (rect.min / view.viewport.unit, rect.max / view.viewport.unit);
        // The index of a small card leaves no room beside it.
        let corner = match view.layout.card.x / view.viewport.unit < 70.0 {
            false => Vec2::new(max.x - 21.0, min.y + 3.0),
            // The count of a face-down stock lies along its bottom edge.
            true if pile == PileId::Stock && !view.rules().description().stock_top_shows() => {
                min - 1.0
            }
            true if pile.is_column() => Vec2::new(max.x - 16.0, min.y - 14.0),
            true => Vec2::new(min.x - 1.0, max.y - 17.0),
        };
        let top = corner.y.max(view.layout.table.min.y / view.viewport.unit);
        let cap = key_cap(&key_of(pile)?.to_uppercase().to_string())
            .padded(0.0, 0.0)
            .width(18.0)
            .height(18.0);
        Some(cap.outlined(Tone::Accent, 1.0).pinned([px(corner.x), px(top), auto(), auto()]))
    });
    [block().with(caps).pinned([px(0); 4])]
}
