//! The daily set: its calendar, its puzzle, and what a win says about the streak.

pub mod day_list;
pub mod month;
pub mod puzzle;
pub mod screen;
pub mod summary;
pub mod win;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{MenuItem, MenuItems},
        ui::{slot::FillSlot, stack::open},
    },
    language::say,
    store::Day,
};
use screen::CalendarScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins((win::plugin, puzzle::plugin)).fill(60, |_, MenuItems| {
        [MenuItem::new(Icon::Daily, say::daily_set(), open(CalendarScreen(Day::today())))]
    });
}
