//! The mouse, fingers, keys and gamepads. Each turns its events into intents.

pub mod control_id;
pub mod controls;
pub mod devices;
pub mod dispatch;
pub mod drag_area;
pub mod editing_keys;
pub mod explanation;
pub mod intent;
pub mod key_layout;
pub mod keyboard;
pub mod modifiers;
pub mod mouse;
pub mod pad;
pub mod played_with;
pub mod queue;
pub mod shortcut;
pub mod targets;
pub mod touch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dispatch::plugin,
        devices::plugin,
        modifiers::plugin,
        keyboard::plugin,
        mouse::plugin,
        touch::plugin,
        pad::plugin,
        queue::plugin,
    ));
}
