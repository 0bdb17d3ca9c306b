//! Setting up a gamepad, and changing its buttons.

pub mod ask;
pub mod remapping;
pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        features::shared::slots::{OpenGamepad, SettingsPage, SettingsPages},
        ui::{slot::FillSlot, stack::open},
    },
    language::say,
};
use screen::GamepadScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins(ask::plugin)
        .fill(0, |_, OpenGamepad| [open(GamepadScreen)])
        .fill(20, |_, SettingsPages| [SettingsPage::new(say::gamepad(), open(GamepadScreen))]);
}
