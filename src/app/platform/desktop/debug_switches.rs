//! Environment variables with which scripts take pictures of a dev build. A release ignores them.

use std::env;

use bevy::prelude::*;

use crate::app::base::capabilities::Platform;

/// `FREECELL_DEBUG_TOUCH` shows the screens as a phone does. `FREECELL_DEBUG_SLOW` makes every
/// animation ten times as slow.
pub fn plugin(app: &mut App) {
    let is_set = |name| cfg!(debug_assertions) && env::var_os(name).is_some();
    app.world_mut().resource_mut::<Platform>().is_touch |= is_set("FREECELL_DEBUG_TOUCH");
    if is_set("FREECELL_DEBUG_SLOW") {
        app.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(0.1);
    }
}
