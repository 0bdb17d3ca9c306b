//! Lessons, which teach a game or an idea on the real table.

pub mod guide;
pub mod offer;
pub mod screen;
pub mod start;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{MenuItem, MenuItems},
        ui::{slot::FillSlot, stack::open},
    },
    language::say,
};
use screen::LessonsScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins((guide::plugin, offer::plugin, screen::plugin)).fill(75, |_, MenuItems| {
        [MenuItem::new(Icon::Lesson, say::lessons(), open(LessonsScreen))]
    });
}
