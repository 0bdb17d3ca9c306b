//! Copies to the system's clipboard, and pastes from it.

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};

use crate::app::{
    base::{
        capabilities::PlatformRequest,
        frame::{AddToStage, Phase},
        notices::Notices,
        sleep::Wake,
    },
    input::intent::Intent,
};

/// Only a Wayland compositor can leave the game without a clipboard.
const NO_CLIPBOARD: &str = "The game cannot reach the clipboard. It needs Xwayland, or a compositor with the data-control protocol.";

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Finish, serve);
}

fn serve(
    (mut requests, mut intents): (MessageReader<PlatformRequest>, MessageWriter<Intent>),
    (mut notices, mut clipboard, mut wake): (ResMut<Notices>, ResMut<Clipboard>, ResMut<Wake>),
) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) => match clipboard.set_text(text.as_str()) {
                Ok(()) => {}
                Err(ClipboardError::ClipboardNotSupported) => notices.say(NO_CLIPBOARD),
                Err(error) => notices.say(format!("The clipboard refused it: {error}")),
            },
            PlatformRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => _ = intents.write(Intent::Paste(text)),
                Some(Err(ClipboardError::ClipboardNotSupported)) => notices.say(NO_CLIPBOARD),
                _ => notices.say("There is no text on the clipboard"),
            },
            _ => continue,
        }
        wake.next_frame_if(true);
    }
}
