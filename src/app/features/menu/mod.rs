//! The menu, which lists what the other features add to it.

pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon, player::change_settings},
        features::shared::slots::{GameButtons, MenuItem, MenuItems},
        input::shortcut::Shortcut,
        ui::{
            shortcuts::BindShortcut,
            slot::FillSlot,
            stack::{back, open},
            view::View,
        },
    },
    language::say,
    store::Settings,
};
use screen::MenuScreen;

pub fn plugin(app: &mut App) {
    app.bind(Shortcut::Menu, |_| open(MenuScreen))
        .fill(0, |view, GameButtons| {
            [MenuItem::for_shortcut(view, Icon::Menu, say::menu(), Shortcut::Menu)]
        })
        .fill(0, back_item)
        .fill(100, play_together)
        .bind(Shortcut::Command('q'), |_| Action::new(quit))
        .fill(160, quit_item);
}

fn back_item(view: &View, _: &MenuItems) -> [MenuItem; 1] {
    let label = if view.is_slim() { say::go_back() } else { say::menu_back_to_the_table() };
    [MenuItem { shortcut: Some(Shortcut::Menu), ..MenuItem::new(Icon::Back, label, back()) }]
}

fn play_together(view: &View, _: &MenuItems) -> [MenuItem; 1] {
    let is_on = view.settings().together;
    let flip = change_settings(Settings { together: !is_on, ..view.settings().clone() });
    let icon = if is_on { Icon::Check } else { Icon::Together };
    [MenuItem { is_on: Some(is_on), ..MenuItem::new(icon, say::menu_play_together(), flip) }]
}

fn quit_item(view: &View, _: &MenuItems) -> Option<MenuItem> {
    view.platform
        .capabilities
        .can_quit
        .then(|| MenuItem::for_shortcut(view, Icon::Quit, say::menu_quit(), Shortcut::Command('q')))
}

fn quit(world: &mut World) {
    world.write_message(AppExit::Success);
}
