//! The lowest layer: the order of a frame, sleep, background jobs, the window and the pictures.

pub mod action;
pub mod art;
pub mod capabilities;
pub mod direction;
pub mod edited_text;
pub mod foreground;
pub mod frame;
pub mod jobs;
pub mod language;
pub mod layout;
pub mod notices;
pub mod player;
pub mod player_colours;
pub mod sleep;
pub mod viewport;
pub mod window;

use bevy::prelude::*;

use action::Requested;
use capabilities::{Platform, PlatformRequest};
use foreground::Foreground;
use notices::Notices;

pub fn plugin(app: &mut App) {
    app.init_resource::<Platform>()
        .init_resource::<Foreground>()
        .init_resource::<Notices>()
        .add_message::<PlatformRequest>()
        .add_message::<Requested>()
        .add_plugins((
            frame::plugin,
            sleep::plugin,
            jobs::plugin,
            window::plugin,
            language::plugin,
            art::plugin,
        ));
}
