//! The settings. Each applies at once.

pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon, player::change_settings},
        features::shared::slots::{MenuItem, MenuItems},
        input::shortcut::Shortcut,
        ui::{shortcuts::BindShortcut, slot::FillSlot, stack::open, view::View},
    },
    language::say,
    store::Settings,
};
use screen::SettingsScreen;

const SHORTCUT: Shortcut = Shortcut::Function(5);

pub fn plugin(app: &mut App) {
    app.bind(SHORTCUT, |_| open(SettingsScreen))
        .bind(Shortcut::Command(','), |_| open(SettingsScreen))
        .bind(Shortcut::Function(11), toggle_full_screen)
        .fill(130, |view, MenuItems| {
            [MenuItem::for_shortcut(view, Icon::Settings, say::settings(), SHORTCUT)]
        });
}

fn toggle_full_screen(view: &View) -> Action {
    change_settings(Settings {
        full_screen: !view.settings().full_screen,
        ..view.settings().clone()
    })
}
