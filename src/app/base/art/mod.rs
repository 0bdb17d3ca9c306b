//! The active theme, and its pictures. They are drawn in the background, at the exact size at which
//! they are shown.

pub mod active_theme;
pub mod batches;
pub mod cache;
pub mod effects;
pub mod icon;
pub mod icons;
pub mod miniature;
pub mod picture;
pub mod sample_files;
pub mod samples;
pub mod theme_library;

use bevy::prelude::*;

use crate::{app::base::player::Player, theme::Theme};
use active_theme::ActiveTheme;

pub fn plugin(app: &mut App) {
    let theme = ActiveTheme::new(Theme::classic(), app.world().resource::<Player>().settings());
    app.insert_resource(theme.backdrop()).insert_resource(theme).add_plugins((
        theme_library::plugin,
        cache::plugin,
        icons::plugin,
        batches::plugin,
        samples::plugin,
    ));
}
