//! Gamepads.

pub mod brand;
pub mod event;
#[cfg(any(test, target_family = "wasm"))]
pub mod polled;
pub mod state;
pub mod stick;
pub mod translate;
pub mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((translate::plugin, watch::plugin));
}
