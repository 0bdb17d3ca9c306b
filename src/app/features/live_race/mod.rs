//! A live race: two to four players get the same deal, each on a table of their own.

pub mod chart;
pub mod clock;
pub mod command;
pub mod computer;
pub mod devices;
pub mod lobby;
pub mod overlay;
pub mod pause;
pub mod result;
pub mod screens;
pub mod split;
pub mod state;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod words;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{MenuItem, MenuItems},
        ui::{slot::FillSlot, view::View},
    },
    language::say,
};
use command::LiveRaceCommand;
use state::LiveRace;

/// The order matters, as the tables follow the stage that the screens have settled on.
pub fn plugin(app: &mut App) {
    app.init_resource::<LiveRace>()
        .add_plugins((clock::plugin, command::plugin, devices::plugin))
        .add_plugins((screens::plugin, tables::plugin, computer::plugin, overlay::plugin))
        .fill(85, menu_item);
}

fn menu_item(view: &View, _: &MenuItems) -> [MenuItem; 1] {
    let label =
        if view.get::<LiveRace>().has_open_match() { say::live_resume() } else { say::live_race() };
    [MenuItem::new(Icon::Split, label, Action::new(LiveRaceCommand::Open))]
}
