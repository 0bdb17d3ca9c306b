//! Lays out the bar and its buttons. In portrait the buttons are in a dock at the bottom, under the
//! thumb.

use accesskit::Role;
use bevy::prelude::*;

use super::{figures::bar_figures, prompts::pad_prompts};
use crate::app::{
    base::viewport::Viewport,
    features::shared::slots::{GameButtons, MenuItem, MoveButtons},
    ui::{
        kit::{RADIUS, block, column, icon, icon_button, row, text},
        view::View,
        widget::{TextStyle, Tone, Widget},
    },
};

/// In a window this wide, the buttons have room for their names.
const WIDE: f32 = 1240.0;

pub fn bar(view: &View) -> Widget {
    let is_wide = view.viewport.interface_size().x >= WIDE;
    let status = bar_figures(view, is_wide).grow().height(Viewport::BAR_HEIGHT);
    let content = if view.viewport.is_portrait {
        vec![status]
    } else {
        let [left, right] = match view.pad() {
            Some(_) => pad_prompts(view, is_wide),
            None => ends(view, is_wide),
        };
        vec![left, status, right]
    };
    let [left, top, right, _] = view.viewport.insets();
    let padding = UiRect::new(px(left + 6.0), px(right + 6.0), px(top), px(0));
    row(6.0, content).filled(Tone::Bar, 0.0).styled(|node| node.padding = padding)
}

/// The row of buttons at the bottom in portrait. In other layouts it is an empty widget.
pub fn dock(view: &View) -> Widget {
    if !view.has_dock() {
        return block();
    }
    let button = |MenuItem { icon: shape, label, action, .. }| {
        let name = label.strip_prefix("Send ").map_or(label, |_| "Collect");
        let content = column(2.0, [icon(shape, 22), text(name, TextStyle::Small)]);
        let button = content.centred().grow().height(Viewport::DOCK_HEIGHT - 6.0);
        button.filled(Tone::Clear, RADIUS).on_press(action).spoken(Role::Button, label)
    };
    let mut buttons: Vec<Widget> = match view.pad() {
        Some(_) => pad_prompts(view, false).into(),
        None => commands(view).into_iter().flatten().map(button).collect(),
    };
    if view.settings().left_handed {
        buttons.reverse();
    }
    let [left, _, right, bottom] = view.viewport.insets();
    let padding = UiRect::new(px(left + 6.0), px(right + 6.0), px(0), px(bottom));
    row(0.0, buttons)
        .height(Viewport::DOCK_HEIGHT + bottom)
        .centred()
        .filled(Tone::Bar, 0.0)
        .styled(|node| node.padding = padding)
        .pinned([px(0), auto(), px(0), px(0)])
}

/// The commands about the game, and those about its moves.
fn commands(view: &View) -> [Vec<MenuItem>; 2] {
    let mut game = view.items(GameButtons);
    // A small window shows only two buttons. The menu has the rest.
    if view.viewport.is_portrait || (view.is_narrow() && view.viewport.is_touch) {
        game.truncate(2);
    }
    [game, view.items(MoveButtons)]
}

fn ends(view: &View, is_wide: bool) -> [Widget; 2] {
    let button = |MenuItem { icon, label, shortcut, action, warning, .. }| {
        let keys = shortcut.and_then(|it| view.shortcut(it)).map(|keys| format!(" ({keys})"));
        let warning = warning.map(|words| format!(": {words}"));
        icon_button(icon, label, action)
            .with(is_wide.then(|| text(label, TextStyle::NoteBold)))
            .padded(if is_wide { 10.0 } else { 6.0 }, 0.0)
            .styled(|node| node.column_gap = px(6))
            .explained(format!(
                "{label}{}{}",
                keys.unwrap_or_default(),
                warning.unwrap_or_default()
            ))
    };
    commands(view).map(|commands| row(0.0, commands.into_iter().map(button)))
}
