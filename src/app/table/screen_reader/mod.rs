//! Lets a screen reader read and play the table. The widgets name themselves.

pub mod names;
pub mod outline;
pub mod requests;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((names::plugin, requests::plugin, outline::plugin));
}
