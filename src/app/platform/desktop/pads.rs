//! A thread that listens to the pads, for the sleeping loop. It ends with the program.

use bevy::prelude::*;
use gilrs::{EventType, GilrsBuilder};

use crate::app::input::pad::watch::PadWatcher;

pub fn plugin(app: &mut App) {
    let mut watch = PadWatcher::new(app.world());
    std::thread::spawn(move || {
        // If gilrs cannot start here, it has failed for Bevy too, and the game has no pads.
        let Ok(mut pads) =
            GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build()
        else {
            return;
        };
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            match event.event {
                EventType::ButtonChanged(_, value, code)
                | EventType::AxisChanged(_, value, code) => {
                    watch.hear((event.id, code), value);
                }
                EventType::Connected | EventType::Disconnected => watch.hear_connection(),
                _ => {}
            }
        }
    });
}
