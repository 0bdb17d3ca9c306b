//! A table's game, its clock, and the commands that change them. Nothing here is drawn.

pub mod catch_up;
pub mod clock;
pub mod command;
pub mod cover;
pub mod dealer;
pub mod game;
pub mod happened;
pub mod raced;
pub mod referee;
pub mod search;
pub mod side_games;
pub mod tables;
pub mod titles;

use bevy::prelude::*;

use happened::Happened;
use search::Budget;

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>().init_resource::<Budget>().add_plugins((
        clock::plugin,
        dealer::plugin,
        catch_up::plugin,
        titles::plugin,
    ));
}
