//! Racing a friend's game, the player's own best, or the computer. The rival is a table of its own.

pub mod panel;
pub mod result;
pub mod rival;
pub mod screen;
pub mod start;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{MenuItem, MenuItems, RaceAgainst, WinScreen},
        ui::{kit::block, overlay::OverlayLayers, slot::FillSlot, stack::open},
    },
    language::say,
};
use panel::rival_panel;
use result::race_result;
use screen::RaceScreen;
use start::RaceCommand;

pub fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, rival::plugin))
        .fill(30, |view, OverlayLayers| [rival_panel(view).unwrap_or_else(block)])
        .fill(0, |view, WinScreen| race_result(view))
        .fill(0, |_, RaceAgainst(rival)| [Action::new(RaceCommand::Rival(Arc::new(rival.clone())))])
        .fill(80, |_, MenuItems| {
            [MenuItem::new(Icon::Race, say::race(), open(RaceScreen)).starting_group()]
        });
}
