//! The menu's screen.

use accesskit::Role;
use bevy::prelude::*;

use crate::app::{
    features::shared::slots::{MenuItem, MenuItems},
    ui::{
        kit::{CONTROL_HEIGHT, RADIUS, block, body, column, icon, note, panel, row},
        screen::Screen,
        view::View,
        widget::{Tone, Widget},
    },
};

#[derive(Debug)]
pub struct MenuScreen;

impl Screen for MenuScreen {
    fn build(&self, view: &View) -> Widget {
        let item = |MenuItem { icon: shape, label, action, shortcut, is_on, .. }| {
            let keys = shortcut.and_then(|it| view.shortcut(it)).filter(|_| !view.is_slim());
            let line = row(10.0, [icon(shape, 20).ink(Tone::Accent), body(label).grow()])
                .with(keys.map(note));
            let line = line
                .height(if view.is_small() { 33.0 } else { CONTROL_HEIGHT })
                .padded(10.0, 0.0)
                .filled(Tone::Clear, RADIUS)
                .on_press(action)
                .spoken(Role::MenuItem, label);
            is_on.into_iter().fold(line, Widget::switched)
        };
        let mut items: Vec<Widget> = view.items(MenuItems).into_iter().map(item).collect();
        items.resize_with(items.len().next_multiple_of(2), || block().padded(10.0, 0.0));
        let lines = items.chunks(2).map(|pair| row(4.0, pair.iter().cloned().map(Widget::grow)));
        let about = view.settings().together.then(|| {
            note("Each gamepad, and the mouse with the keys, has a cursor of its own.")
                .padded(10.0, 4.0)
        });
        panel("Menu", 540.0, vec![column(1.0, lines).with(about)], Vec::new())
    }
}
