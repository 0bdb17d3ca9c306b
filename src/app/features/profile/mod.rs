//! Moving the profile to another device: exporting it, and importing one.

pub mod import;
pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        features::shared::slots::{SettingsPage, SettingsPages},
        ui::{slot::FillSlot, stack::open},
    },
    language::say,
};
use screen::ProfileScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins(import::plugin)
        .fill(30, |_, SettingsPages| [SettingsPage::new(say::profile(), open(ProfileScreen))]);
}
