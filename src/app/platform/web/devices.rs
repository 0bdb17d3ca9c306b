//! The pads and the speaker, through the page.
//!
//! gilrs can neither rumble a browser's pads nor read those without the standard mapping. rodio
//! would mix sound all the time on the page's one thread, with a gap at every slow frame.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use wasm_bindgen::closure::Closure;

use super::page;
use crate::app::{
    base::frame::{AddToStage, FrameStart, Phase},
    input::pad::{
        polled::{PadSnapshot, report_pads},
        watch::PadWatcher,
    },
    table::sound::{Playback, SpeakerRequest},
};

pub fn plugin(app: &mut App) {
    let mut watch = PadWatcher::new(app.world());
    let hear = move |part: Option<u32>, value: f32| match part {
        Some(part) => watch.hear(part, value),
        None => {
            watch.hear_connection();
            true
        }
    };
    page::watch_pads(&Closure::<dyn FnMut(_, _) -> _>::new(hear).into_js_value());
    app.add_to(FrameStart, read_pads).add_to(Phase::Finish, (rumble, play));
}

fn read_pads(world: &mut World) {
    let snapshot = |pad: page::Pad| PadSnapshot {
        index: pad.index(),
        id: pad.id(),
        is_standard: pad.is_standard(),
        buttons: pad.buttons(),
        axes: pad.axes(),
    };
    report_pads(world, page::read_pads().into_iter().map(snapshot).collect());
}

fn rumble(mut requests: MessageReader<GamepadRumbleRequest>) {
    for request in requests.read() {
        if let GamepadRumbleRequest::Add { duration, intensity, .. } = request {
            let milliseconds = duration.as_millis() as f32;
            page::rumble(milliseconds, intensity.strong_motor, intensity.weak_motor);
        }
    }
}

fn play(mut requests: MessageReader<SpeakerRequest>) {
    for request in requests.read() {
        match request {
            SpeakerRequest::TurnOn => page::allow_sound(true),
            SpeakerRequest::TurnOff => page::allow_sound(false),
            SpeakerRequest::Play(Playback { wav, gain, speed }) => {
                // The page decodes each recording once, and knows it again by this key.
                let key = format!("{}-{}", wav.len(), crc32fast::hash(wav));
                page::play_sound(&key, wav, *gain, *speed);
            }
        }
    }
}
