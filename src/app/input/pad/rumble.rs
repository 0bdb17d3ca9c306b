//! A light rumble on a refusal and on a win, in the pad that is being played with.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::app::{Phase, Play, input::Devices, referee::Happened};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(Phase::Present));
}

fn rumble(
    mut happened: MessageReader<Happened>,
    (devices, play): (Res<Devices>, Res<Play>),
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let (milliseconds, intensity) = match happened.read().last() {
        Some(Happened::Refused(_)) => (110, GamepadRumbleIntensity::strong_motor(0.3)),
        Some(Happened::Stepped(..)) if play.board().is_won() => {
            (450, GamepadRumbleIntensity::weak_motor(0.45))
        }
        _ => return,
    };
    if let Some(gamepad) = devices.pad().filter(|_| play.settings().rumble) {
        requests.write(GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration: Duration::from_millis(milliseconds),
        });
    }
}
