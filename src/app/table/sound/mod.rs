//! The sounds of the table. This module chooses them, and the platform plays them.

mod built_in;
mod choice;
mod contact;
mod event;
mod playback;
mod synth;

use bevy::prelude::*;
pub use event::Sound;
pub use playback::{Playback, SpeakerRequest};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_plugins((contact::plugin, choice::plugin, playback::plugin));
}
