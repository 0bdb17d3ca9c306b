//! Places a screen in the window, over the dimmed table.

use bevy::prelude::*;

use super::{
    kit::column,
    presentation::Presentation,
    view::View,
    widget::{Tone, Widget},
};
use crate::app::base::viewport::Viewport;

/// Dims the table, but not the bar, which still works.
pub fn backdrop(view: &View, presentation: Presentation, page: Widget, fade: f32) -> Widget {
    let page = page.styled(|node| node.top = px((12.0 * fade * fade).round()));
    let [left, top, right, bottom] = view.viewport.insets();
    let dock = if view.has_dock() { Viewport::DOCK_HEIGHT } else { 0.0 };
    let margin = if view.viewport.is_touch { 6.0 } else { 10.0 };
    // Bevy wraps text to the width that a node asks for, even if the node gets less room.
    let room = view.viewport.interface_size().x - 2.0 * margin;
    let page = page.styled(|node| {
        if let Val::Px(width) = &mut node.width {
            *width = width.min(room);
        }
    });
    let [left, right, above, below] = [left, right, 0.0, bottom + dock].map(|it| px(it + margin));
    let is_low =
        view.viewport.is_portrait || presentation == Presentation::LowResult || view.is_covered();
    let is_beside = view.is_covered() && view.panel().x > 0.0;
    let area = column(0.0, [page]).centred().fade(fade).styled(|node| {
        node.padding = UiRect::new(left, right, above, below);
        node.justify_content = if is_low { JustifyContent::End } else { JustifyContent::Center };
        node.align_items = if is_beside { AlignItems::End } else { AlignItems::Center };
    });
    let area = area.pinned([px(0), px(top + Viewport::BAR_HEIGHT), px(0), px(0)]);
    match presentation {
        Presentation::LowResult
        | Presentation::Replay
        | Presentation::ReplayOffer
        | Presentation::Split => area,
        Presentation::Result | Presentation::Preview => area.filled(Tone::LightScrim, 0.0),
        Presentation::Dialog => area.filled(Tone::Scrim, 0.0),
    }
}
