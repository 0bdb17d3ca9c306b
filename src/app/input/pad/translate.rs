//! Turns a gamepad's buttons and sticks into the same intents as the keyboard's.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::gamepad::{GamepadConnection, RawGamepadEvent},
    prelude::*,
};

use super::{
    brand::Brand,
    event::{NumberedInput, NumberedPad, PadEvent, model_of},
    state::{PadState, Part, Push},
};
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, Phase},
            player::Player,
            sleep::Wake,
        },
        input::{
            devices::{Aim, Device, Devices},
            intent::{Intent, RawButton},
            shortcut::Shortcut,
        },
    },
    store::{PadButton, PadCommand},
};

const FIRST_REPEAT: Duration = Duration::from_millis(340);
const SLOWEST_REPEAT: Duration = Duration::from_millis(170);
const FASTEST_REPEAT: Duration = Duration::from_millis(65);
/// Two directions that go down within this time are a diagonal, and only the first counts.
const ROLL: Duration = Duration::from_millis(70);
const SPEED_UP: f32 = 0.82;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_message::<NumberedInput>()
        .add_message::<Repeated>()
        .add_to(Phase::Work, repeat);
}

/// The intent of a direction that is being held on this pad.
#[derive(Message)]
pub struct Repeated(pub Entity, pub Intent);

/// This pad has been plugged in.
#[derive(Event)]
pub struct PadPluggedIn(pub Entity);

/// This pad has been unplugged.
#[derive(Event)]
pub struct PadUnplugged(pub Entity);

#[derive(Resource, Default)]
pub struct Pads {
    states: HashMap<Entity, PadState>,
    repeats: HashMap<Entity, Repeat>,
}

/// A direction that is being held.
struct Repeat {
    push: Push,
    began: Duration,
    due: Duration,
    interval: Duration,
}

pub fn translate_pad(
    In(event): In<PadEvent>,
    (mut pads, mut devices, mut commands): (ResMut<Pads>, ResMut<Devices>, Commands),
    (player, foreground, time): (Res<Player>, Res<Foreground>, Res<Time<Real>>),
    (identities, models): (Query<(&Gamepad, Option<&Name>)>, Query<&NumberedPad>),
) -> Option<Intent> {
    let Pads { states, repeats } = &mut *pads;
    let (pad, push) = match event {
        PadEvent::Numbered(NumberedInput { pad, button, value }) => {
            (pad, states.entry(pad).or_default().set_part(Part::Numbered(button), value))
        }
        PadEvent::Raw(RawGamepadEvent::Button(event)) => {
            let state = states.entry(event.gamepad).or_default();
            (event.gamepad, state.set_part(Part::Standard(event.button), event.value))
        }
        PadEvent::Raw(RawGamepadEvent::Axis(event)) => {
            let state = states.entry(event.gamepad).or_default();
            (event.gamepad, state.set_axis(event.axis, event.value))
        }
        PadEvent::Raw(RawGamepadEvent::Connection(event)) => {
            states.remove(&event.gamepad);
            repeats.remove(&event.gamepad);
            if event.connection != GamepadConnection::Disconnected {
                commands.trigger(PadPluggedIn(event.gamepad));
                return None;
            }
            commands.trigger(PadUnplugged(event.gamepad));
            return unplug(event.gamepad, &mut devices, *foreground);
        }
    };
    if !devices.is_focused {
        return None;
    }
    let (state, model) = (&states[&pad], model_of(pad, &models));
    let map = player.settings().pad_map(&model);
    let is_remapping = devices.remapped_model.as_ref() == Some(&model);
    // A browser also lists pedals and the like as pads, so it takes a real button to start a set-up.
    let is_real_button = matches!(push, Some(Push::Part(Part::Numbered(PadButton::Numbered(_)))));
    if !map.is_playable() && !is_remapping && !is_real_button {
        return None;
    }
    if push.is_some() {
        (devices.last, devices.latest_pad) = (Device::Pad(pad), Some(pad));
        devices.pad_model = model.clone();
        devices.brand =
            identities.get(pad).map_or_else(|_| default(), |(pad, name)| Brand::of(pad, name));
    }
    let [asks_for_needed, is_reaching] =
        [PadCommand::ShowNeeded, PadCommand::Reach].map(|it| state.holds_command(it, map));
    *devices.own_aim(Device::Pad(pad)) = Aim { asks_for_needed, is_reaching, ..default() };
    if is_in_use(pad, &devices) {
        (devices.asks_for_needed, devices.is_reaching) = (asks_for_needed, is_reaching);
    }
    let push = push?;
    if is_remapping || !map.is_playable() {
        repeats.remove(&pad);
        let Push::Part(part) = push else { return None };
        let (button, held) = (part.button()?, state.held_buttons().collect());
        Some(Intent::RawButton(RawButton { model, button, held }))
    } else if let Some(steered) = state.steer(push, map, foreground.moves_cards()) {
        let now = time.elapsed();
        let is_diagonal = repeats.get(&pad).is_some_and(|held| {
            held.push != push && state.holds(held.push) && now - held.began < ROLL
        });
        if is_diagonal {
            return None;
        }
        let due = now + FIRST_REPEAT;
        repeats.insert(pad, Repeat { push, began: now, due, interval: SLOWEST_REPEAT });
        Some(steered)
    } else {
        repeats.remove(&pad);
        let command = if let Push::Part(part) = push { part.command(map) } else { None };
        Some(command.map_or(Intent::Any, |command| press(command, *foreground)))
    }
}

fn is_in_use(pad: Entity, devices: &Devices) -> bool {
    devices.latest_pad == Some(pad) && (devices.pad().is_some() || devices.at_table.has_pad_cursor)
}

/// Unplugging the pad that is in use opens the menu, which puts the cards back and stops the clock.
fn unplug(pad: Entity, devices: &mut Devices, foreground: Foreground) -> Option<Intent> {
    if !is_in_use(pad, devices) {
        return None;
    }
    (devices.last, devices.asks_for_needed, devices.is_reaching) = (Device::Keyboard, false, false);
    foreground.is_table().then_some(Intent::Shortcut(Shortcut::Menu))
}

fn press(command: PadCommand, foreground: Foreground) -> Intent {
    use PadCommand::{Down, Left, Reach, Right, ShowNeeded, Up};
    match command {
        PadCommand::Menu if foreground == Foreground::Screen => Intent::Cancel,
        PadCommand::Menu => Intent::Shortcut(Shortcut::Menu),
        PadCommand::Hint => Intent::Shortcut(Shortcut::Hint),
        PadCommand::Confirm => Intent::Select,
        PadCommand::Cancel => Intent::Cancel,
        PadCommand::BestMove if foreground.moves_cards() => Intent::Confirm,
        PadCommand::BestMove => Intent::Erase,
        PadCommand::ToCell => Intent::ToCell,
        PadCommand::Undo => Intent::Shortcut(Shortcut::Undo),
        PadCommand::Redo => Intent::Shortcut(Shortcut::Redo),
        PadCommand::SendHome => Intent::Shortcut(Shortcut::SendHome),
        ShowNeeded | Reach | Up | Down | Left | Right => Intent::Any,
    }
}

/// Repeats the directions that are held. It runs after the frame's events, so that a release during
/// a slow frame stops the repeat.
fn repeat(
    mut pads: ResMut<Pads>,
    (devices, foreground, player, time): (
        Res<Devices>,
        Res<Foreground>,
        Res<Player>,
        Res<Time<Real>>,
    ),
    models: Query<&NumberedPad>,
    mut repeated: MessageWriter<Repeated>,
    mut wake: ResMut<Wake>,
) {
    let Pads { states, repeats } = &mut *pads;
    repeats.retain(|&pad, held| {
        let has_own_cursor = player.settings().together || *foreground == Foreground::Split;
        let is_heard = devices.is_focused && (devices.pad() == Some(pad) || has_own_cursor);
        let Some(state) = states.get(&pad).filter(|state| is_heard && state.holds(held.push))
        else {
            return false;
        };
        // The cursor makes at most one step in a frame, so that it is seen at every pile.
        if time.elapsed() >= held.due {
            held.due = time.elapsed() + held.interval;
            held.interval = held.interval.mul_f32(SPEED_UP).max(FASTEST_REPEAT);
            let map = player.settings().pad_map(&model_of(pad, &models));
            let intent = state.steer(held.push, map, foreground.moves_cards());
            repeated.write_batch(intent.map(|intent| Repeated(pad, intent)));
        }
        true
    });
    wake.next_frame_if(!repeats.is_empty());
}
