//! How hard the deals are: the choice for new games, and the grade of the deal on the table.

pub mod grade;
pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        base::{art::icon::Icon, player::change_settings},
        features::shared::slots::{GameButtons, MenuItem, MenuItems, PickerControls},
        ui::{kit::stepper, slot::FillSlot, stack::open, view::View, widget::Widget},
    },
    language::say,
    store::Settings,
};
use screen::{CHOICES, DifficultyScreen, name_of};

pub fn plugin(app: &mut App) {
    let item = || [MenuItem::new(Icon::Difficulty, say::difficulty(), open(DifficultyScreen))];
    app.add_plugins(grade::plugin)
        .fill(15, move |_, GameButtons| item())
        .fill(45, move |_, MenuItems| item())
        .fill(0, in_picker);
}

fn in_picker(view: &View, _: &PickerControls) -> [(Widget, f32); 1] {
    let now = view.settings();
    let choose = |new_games| change_settings(Settings { new_games, ..now.clone() });
    [(stepper(say::deals(), CHOICES, now.new_games, name_of, choose), 200.0)]
}
