//! The pads and the speaker, through the page.
//!
//! gilrs reads pads in a browser but cannot rumble them. Bevy would mix sound on the page's one
//! thread, without rest and with a gap at every slow frame.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use wasm_bindgen::closure::Closure;

use super::page;
use crate::app::{Phase, input::pad::watch::Watch};

pub(super) fn plugin(app: &mut App) {
    let mut watch = Watch::new(app.world());
    let hear = move |part: Option<u32>, value: f32| match part {
        Some(part) => watch.hear(part, value),
        None => watch.stir(),
    };
    page::watch_pads(&Closure::<dyn FnMut(_, _) -> _>::new(hear).into_js_value());
    app.add_systems(Update, (rumble, play).in_set(Phase::Rest));
}

fn rumble(mut requests: MessageReader<GamepadRumbleRequest>) {
    for request in requests.read() {
        if let GamepadRumbleRequest::Add { duration, intensity, .. } = request {
            let milliseconds = duration.as_millis() as f32;
            page::rumble(milliseconds, intensity.strong_motor, intensity.weak_motor);
        }
    }
}

fn play(
    mut commands: Commands,
    players: Query<(Entity, &AudioPlayer, &PlaybackSettings)>,
    sources: Res<Assets<AudioSource>>,
) {
    for (entity, player, playback) in &players {
        if let Some(source) = sources.get(&player.0) {
            let (key, volume) = (player.0.id().to_string(), playback.volume.to_linear());
            page::play_sound(&key, &source.bytes, volume, playback.speed);
        }
        commands.entity(entity).despawn();
    }
}
