//! A gamepad's buttons and sticks become the same actions as the keyboard's.

mod brand;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(in crate::app) mod polled;
mod remapping;
mod rumble;
mod state;
mod stick;
pub(in crate::app) mod watch;

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::gamepad::{GamepadConnection, RawGamepadEvent},
    prelude::*,
};

pub(in crate::app) use brand::Brand;
pub(in crate::app) use remapping::{RemapReason, Remapping};

use super::{Device, Devices, Repeated, Stage, TakeTurn, Turn};
use crate::{
    app::{
        Phase, Play,
        action::Action,
        coach::Ask,
        idle::Wake,
        table::{Hand, Hands, Manner},
        ui::{Screen, Screens},
    },
    store::{PadButton, PadCommand, PadModel},
};
use state::{PadState, Part, Push};

const FIRST_REPEAT: Duration = Duration::from_millis(340);
const SLOWEST_REPEAT: Duration = Duration::from_millis(170);
const FASTEST_REPEAT: Duration = Duration::from_millis(65);
/// Two directions that go down within this time are a diagonal, and only the first counts.
const ROLL: Duration = Duration::from_millis(70);
const SPEED_UP: f32 = 0.82;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_message::<NumberedInput>()
        .add_plugins((rumble::plugin, watch::plugin))
        .add_systems(TakeTurn, translate.in_set(Stage::Translate))
        .add_systems(Update, repeat.after(Phase::Input).before(Phase::Direct));
}

/// Something that happened on a pad.
pub(in crate::app) enum PadEvent {
    /// Any pad came or went, or a button or an axis of a standard pad changed.
    Raw(RawGamepadEvent),
    Numbered(NumberedInput),
}

/// A part of a numbered pad is now pressed this far, where 1 is all the way.
#[derive(Message)]
pub(in crate::app) struct NumberedInput {
    pad: Entity,
    button: PadButton,
    value: f32,
}

/// The model of a pad. A pad without this component is a standard one.
#[derive(Component)]
struct Model(PadModel);

fn model_of(pad: Entity, models: &Query<&Model>) -> PadModel {
    models.get(pad).map_or(PadModel::Standard, |model| model.0.clone())
}

#[derive(Resource, Default)]
struct Pads {
    states: HashMap<Entity, PadState>,
    repeats: HashMap<Entity, Repeat>,
    /// The one that was pushed last, even if the mouse has moved since.
    latest: Option<Entity>,
}

/// A direction that is being held.
struct Repeat {
    push: Push,
    began: Duration,
    due: Duration,
    interval: Duration,
}

fn translate(
    (mut turn, mut pads, mut devices): (ResMut<Turn>, ResMut<Pads>, ResMut<Devices>),
    (play, mut hands, screens, time): (Res<Play>, ResMut<Hands>, Res<Screens>, Res<Time<Real>>),
    (identities, models): (Query<(&Gamepad, Option<&Name>)>, Query<&Model>),
) {
    let Pads { states, repeats, latest } = &mut *pads;
    let (pad, push) = match turn.pad_event.take() {
        Some(PadEvent::Numbered(NumberedInput { pad, button, value })) => {
            (pad, states.entry(pad).or_default().set_part(Part::Numbered(button), value))
        }
        Some(PadEvent::Raw(RawGamepadEvent::Button(event))) => {
            let state = states.entry(event.gamepad).or_default();
            (event.gamepad, state.set_part(Part::Standard(event.button), event.value))
        }
        Some(PadEvent::Raw(RawGamepadEvent::Axis(event))) => {
            let state = states.entry(event.gamepad).or_default();
            (event.gamepad, state.set_axis(event.axis, event.value))
        }
        Some(PadEvent::Raw(RawGamepadEvent::Connection(event))) => {
            states.remove(&event.gamepad);
            repeats.remove(&event.gamepad);
            let is_in_use = *latest == Some(event.gamepad)
                && (devices.pad().is_some() || hands.of(event.gamepad).manner == Manner::Pad);
            if event.connection == GamepadConnection::Disconnected {
                hands.leave(event.gamepad);
                turn.action = is_in_use.then(|| unplug(&mut devices, &screens)).flatten();
            }
            return;
        }
        None => return,
    };
    if !devices.is_focused {
        return;
    }
    let (state, hand, model) = (&states[&pad], hands.of(pad), model_of(pad, &models));
    let map = play.settings().pad_map(&model);
    let remapping = match screens.top() {
        Some(Screen::Remap(remapping)) if remapping.model == model => Some(remapping),
        _ => None,
    };
    // A browser also lists pedals and the like as pads, so it takes a real button to start a set-up.
    let is_real_button = matches!(push, Some(Push::Part(Part::Numbered(PadButton::Numbered(_)))));
    if !map.is_playable() && remapping.is_none() && !is_real_button {
        return;
    }
    if push.is_some() {
        (devices.last, *latest) = (Device::Pad(pad), Some(pad));
        devices.pad_model = model.clone();
        devices.brand =
            identities.get(pad).map_or_else(|_| default(), |(pad, name)| Brand::of(pad, name));
    }
    if *latest == Some(pad) && (devices.pad().is_some() || hand.manner == Manner::Pad) {
        devices.asks_for_needed = state.holds_command(PadCommand::ShowNeeded, map);
        devices.is_reaching = state.holds_command(PadCommand::Reach, map);
    }
    let Some(push) = push else { return };
    turn.action = if let Some(remapping) = remapping {
        repeats.remove(&pad);
        answer(remapping, push, state)
    } else if !map.is_playable() {
        Some(Action::Open(Screen::Remap(Remapping::set_up(model))))
    } else if let Some(steered) = state.steer(push, map, screens.top().is_none()) {
        let now = time.elapsed();
        let is_diagonal = repeats.get(&pad).is_some_and(|held| {
            held.push != push && state.holds(held.push) && now - held.began < ROLL
        });
        if is_diagonal {
            return;
        }
        let due = now + FIRST_REPEAT;
        repeats.insert(pad, Repeat { push, began: now, due, interval: SLOWEST_REPEAT });
        Some(steered)
    } else {
        repeats.remove(&pad);
        let command = if let Push::Part(part) = push { part.command(map) } else { None };
        Some(command.map_or(Action::Any, |command| press(command, &play, hand, screens.top())))
    };
}

/// Takes a push as the answer to the screen that asks for a button.
fn answer(remapping: &Remapping, push: Push, state: &PadState) -> Option<Action> {
    let Push::Part(part) = push else { return None };
    let button = part.button()?;
    // Some pads report one press both as a button and as an axis.
    let is_echo = state.held_buttons().any(|held| held != button && remapping.has_chosen(held));
    (!is_echo).then(|| remapping.clone().answer(button))
}

/// The menu is the pause: it puts the cards back and stops the clock.
fn unplug(devices: &mut Devices, screens: &Screens) -> Option<Action> {
    (devices.last, devices.asks_for_needed, devices.is_reaching) = (Device::Keyboard, false, false);
    screens.top().is_none().then_some(Action::Open(Screen::Menu))
}

fn press(command: PadCommand, play: &Play, hand: &Hand, screen: Option<&Screen>) -> Action {
    use PadCommand::{Down, Hint, Left, Reach, Right, ShowNeeded, Up};
    match (command, screen) {
        (PadCommand::Menu, None | Some(Screen::Won | Screen::Stuck)) => Action::Open(Screen::Menu),
        (PadCommand::Menu, Some(_)) => Action::Back,
        (Hint, None | Some(Screen::Stuck)) => Action::Coach(Ask::Hint),
        (PadCommand::Confirm, _) => Action::Select,
        // With nothing to cancel, Escape would open the menu. A pad has a button of its own for that.
        (PadCommand::Cancel, None) if hand.held.is_none() && !play.board().is_won() => {
            Action::LetGo
        }
        (PadCommand::Cancel, _) => Action::Cancel,
        (PadCommand::BestMove, None) => Action::Confirm,
        (PadCommand::BestMove, Some(_)) => Action::Erase,
        (PadCommand::ToCell, _) => Action::ToCell,
        (PadCommand::Undo, _) => Action::Undo,
        (PadCommand::Redo, _) => Action::Redo,
        (PadCommand::SendHome, _) => Action::SendAllHome,
        (Hint | ShowNeeded | Reach | Up | Down | Left | Right, _) => Action::Any,
    }
}

/// Runs after the frame's events, so that a release which came during a slow frame is seen first.
fn repeat(
    mut pads: ResMut<Pads>,
    (devices, screens, play, time): (Res<Devices>, Res<Screens>, Res<Play>, Res<Time<Real>>),
    models: Query<&Model>,
    mut repeated: MessageWriter<Repeated>,
    mut wake: ResMut<Wake>,
) {
    let Pads { states, repeats, .. } = &mut *pads;
    repeats.retain(|&pad, held| {
        let is_heard =
            devices.is_focused && (devices.pad() == Some(pad) || play.settings().together);
        let Some(state) = states.get(&pad).filter(|state| is_heard && state.holds(held.push))
        else {
            return false;
        };
        // It makes one step a frame at most, so that the cursor never passes a pile unseen.
        if time.elapsed() >= held.due {
            held.due = time.elapsed() + held.interval;
            held.interval = held.interval.mul_f32(SPEED_UP).max(FASTEST_REPEAT);
            let map = play.settings().pad_map(&model_of(pad, &models));
            let action = state.steer(held.push, map, screens.top().is_none());
            repeated.write_batch(action.map(|action| Repeated(pad, action)));
        }
        true
    });
    wake.next_frame_if(!repeats.is_empty());
}
