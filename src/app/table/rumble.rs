//! A light rumble on a refusal and on a win, in the pad that is being played with.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::app::{
    base::{
        frame::{AddToStage, Phase},
        player::Player,
    },
    input::devices::Devices,
    play::{
        happened::GameEvent,
        tables::{FrontEvents, FrontTable},
    },
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, rumble);
}

fn rumble(
    (mut events, table): (FrontEvents, FrontTable),
    (devices, player): (Res<Devices>, Res<Player>),
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let (milliseconds, intensity) = match events.read().last().map(|it| &it.event) {
        Some(GameEvent::Refused(_)) => (110, GamepadRumbleIntensity::strong_motor(0.3)),
        Some(GameEvent::Stepped(..)) if table.board().is_won() => {
            (450, GamepadRumbleIntensity::weak_motor(0.45))
        }
        _ => return,
    };
    if let Some(gamepad) = devices.pad().filter(|_| player.settings().rumble) {
        requests.write(GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration: Duration::from_millis(milliseconds),
        });
    }
}
