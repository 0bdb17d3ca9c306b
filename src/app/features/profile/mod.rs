//! Moving the profile to another device: exporting it, and importing one.

pub mod import;
pub mod screen;

use bevy::prelude::*;

use crate::app::{
    features::shared::slots::{SettingsPage, SettingsPages},
    ui::{slot::FillSlot, stack::open},
};
use screen::ProfileScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins(import::plugin).fill(30, |_, SettingsPages| {
        [SettingsPage { name: "Profile", open: open(ProfileScreen), is_in_menu: false }]
    });
}
