//! Choosing, installing and removing themes.

mod choices;
pub mod commands;
pub mod picker;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{InstallTheme, MenuItem, MenuItems, SettingsPage, SettingsPages},
        input::shortcut::Shortcut,
        ui::{shortcuts::BindShortcut, slot::FillSlot, stack::open},
    },
    language::say,
};
use commands::ThemeCommand;
use picker::ThemesScreen;

const SHORTCUT: Shortcut = Shortcut::Function(7);

pub fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, picker::plugin))
        .bind(SHORTCUT, |_| open(ThemesScreen::default()))
        .fill(120, |view, MenuItems| {
            [MenuItem::for_shortcut(view, Icon::Themes, say::themes(), SHORTCUT)]
        })
        .fill(10, |_, SettingsPages| {
            [SettingsPage {
                is_in_menu: true,
                ..SettingsPage::new(say::themes(), open(ThemesScreen::default()))
            }]
        })
        .fill(0, |_, InstallTheme(file)| [Action::new(ThemeCommand::Install(file.clone()))]);
}
