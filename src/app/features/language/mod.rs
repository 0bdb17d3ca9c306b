//! Choosing the language.

pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{SettingsPage, SettingsPages},
        ui::{slot::FillSlot, stack::open},
    },
    language::say,
};
use screen::LanguageScreen;

pub fn plugin(app: &mut App) {
    app.fill(15, |_, SettingsPages| {
        // The icon is for a player who cannot read the language in use.
        let page = SettingsPage::new(say::language_title(), open(LanguageScreen));
        [SettingsPage { icon: Some(Icon::Language), ..page }]
    });
}
