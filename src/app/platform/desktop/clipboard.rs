//! Copies to the system's clipboard, and pastes from it.

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};

use crate::{
    app::{
        base::{
            capabilities::PlatformRequest,
            frame::{AddToStage, Phase},
            notices::Notices,
            sleep::Wake,
        },
        input::intent::Intent,
    },
    language::{Words, say},
};

/// Only a Wayland compositor can leave the game without a clipboard.
const NO_CLIPBOARD: Words = say::paste_no_clipboard();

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
                Err(error) => notices.say(say::paste_clipboard_refused(Words::verbatim(error))),
            },
            PlatformRequest::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => _ = intents.write(Intent::Paste(text)),
                Some(Err(ClipboardError::ClipboardNotSupported)) => notices.say(NO_CLIPBOARD),
                _ => notices.say(say::paste_no_text()),
            },
            _ => continue,
        }
        wake.next_frame_if(true);
    }
}
