//! The menu's screen.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        features::shared::slots::{MenuItem, MenuItems},
        ui::{
            kit::{CONTROL_HEIGHT, RADIUS, block, body, column, icon, note, panel, row},
            screen::Screen,
            view::View,
            widget::{Tone, Widget},
        },
    },
    language::say,
};

#[derive(Debug)]
pub struct MenuScreen;

impl Screen for MenuScreen {
    fn build(&self, view: &View) -> Widget {
        // Half of a phone is narrow for a translated label.
        let (gap, end) = if view.is_slim() { (6.0, 0.0) } else { (10.0, 10.0) };
        let item = |MenuItem { icon: shape, label, action, shortcut, is_on, .. }| {
            let keys = shortcut.and_then(|it| view.shortcut(it)).filter(|_| !view.is_slim());
            let line = row(gap, [icon(shape, 20).ink(Tone::Accent), body(&label).grow()])
                .with(keys.map(note));
            let line = line
                .height(if view.is_small() { 32.0 } else { CONTROL_HEIGHT })
                .styled(|node| node.padding = UiRect::new(px(10), px(end), px(0), px(0)))
                .filled(Tone::Clear, RADIUS)
                .on_press(action)
                .spoken(Role::MenuItem, label);
            is_on.into_iter().fold(line, Widget::switched)
        };
        let mut lines = Vec::new();
        for pair in view.items(MenuItems).chunks(2) {
            if pair.iter().any(|item| item.starts_group) {
                let gap = UiRect::axes(px(10), px(if view.is_small() { 0 } else { 3 }));
                lines.push(
                    block().height(1.0).filled(Tone::Line, 0.0).styled(|node| node.margin = gap),
                );
            }
            let items =
                pair.iter().cloned().map(item).chain([block().padded((10.0 + end) / 2.0, 0.0)]);
            lines.push(row(4.0, items.take(2).map(Widget::grow)));
        }
        let about =
            view.settings().together.then(|| note(say::menu_together_note()).padded(10.0, 4.0));
        panel(say::menu(), 540.0, vec![column(1.0, lines).with(about)], Vec::new())
    }
}
