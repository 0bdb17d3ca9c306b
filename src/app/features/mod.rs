//! The features. Each is one folder with its own plugin, commands and screens.
//!
//! A feature imports from no other feature except [`shared`], which declares the slots that they
//! fill for each other.

pub mod bar;
pub mod coach;
pub mod daily;
pub mod difficulty;
pub mod endings;
pub mod gamepad;
pub mod games;
pub mod help;
pub mod language;
pub mod lessons;
pub mod live_race;
pub mod menu;
pub mod profile;
pub mod races;
pub mod review;
pub mod scores;
pub mod settings;
pub mod shared;
pub mod sharing;
pub mod statistics;
pub mod stock_count;
pub mod themes;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(shared::plugin);
    app.add_plugins(bar::plugin);
    app.add_plugins(menu::plugin);
    app.add_plugins(games::plugin);
    app.add_plugins(endings::plugin);
    app.add_plugins(stock_count::plugin);
    app.add_plugins(scores::plugin);
    app.add_plugins(coach::plugin);
    app.add_plugins(difficulty::plugin);
    app.add_plugins(review::plugin);
    app.add_plugins(races::plugin);
    app.add_plugins(live_race::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(lessons::plugin);
    app.add_plugins(sharing::plugin);
    app.add_plugins(statistics::plugin);
    app.add_plugins(themes::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(language::plugin);
    app.add_plugins(profile::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(gamepad::plugin);
}
