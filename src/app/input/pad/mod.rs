//! A gamepad's buttons and sticks become the same actions as the keyboard's.

mod brand;
mod rumble;
mod stick;
pub(in crate::app) mod watch;

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::gamepad::{GamepadConnection, RawGamepadEvent},
    prelude::*,
};

pub(in crate::app) use brand::Brand;

use super::{Device, Devices, Repeated, Stage, TakeTurn, Turn};
use crate::{
    app::{
        Phase, Play,
        action::Action,
        coach::Ask,
        idle::Wake,
        layout::Direction,
        table::{Hand, Hands, Manner},
        ui::{Screen, Screens},
    },
    store::{PadButton, PadCommand},
};
use stick::{Stick, is_down};

const FIRST_REPEAT: Duration = Duration::from_millis(340);
const SLOWEST_REPEAT: Duration = Duration::from_millis(170);
const FASTEST_REPEAT: Duration = Duration::from_millis(65);
/// Two directions that go down within this time are a diagonal, and only the first counts.
const ROLL: Duration = Duration::from_millis(70);
const SPEED_UP: f32 = 0.82;
/// In pixels of the interface.
const SCROLL_STEP: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_plugins((rumble::plugin, watch::plugin))
        .add_systems(TakeTurn, translate.in_set(Stage::Translate))
        .add_systems(Update, repeat.after(Phase::Input).before(Phase::Direct));
}

#[derive(Resource, Default)]
struct Pads {
    states: HashMap<Entity, PadState>,
    /// The one that was pushed last, even if the mouse has moved since.
    latest: Option<Entity>,
}

#[derive(Default)]
struct PadState {
    down: Vec<GamepadButton>,
    left: Stick,
    right: Stick,
    repeating: Option<Repeat>,
}

/// A part of a pad that has gone down.
#[derive(Clone, Copy, PartialEq)]
enum Push {
    Button(GamepadButton),
    LeftStick(Direction),
    RightStick(Direction),
}

/// A direction that is being held.
struct Repeat {
    push: Push,
    began: Duration,
    due: Duration,
    interval: Duration,
}

impl PadState {
    fn set_button(&mut self, button: GamepadButton, value: f32) -> Option<Push> {
        let was_down = self.down.contains(&button);
        self.down.retain(|&other| other != button);
        self.down.extend(is_down(was_down, value).then_some(button));
        (!was_down && self.down.contains(&button)).then_some(Push::Button(button))
    }

    fn set_axis(&mut self, axis: GamepadAxis, value: f32) -> Option<Push> {
        match axis {
            GamepadAxis::LeftStickX => self.left.tilt(Some(value), None).map(Push::LeftStick),
            GamepadAxis::LeftStickY => self.left.tilt(None, Some(value)).map(Push::LeftStick),
            GamepadAxis::RightStickX => self.right.tilt(Some(value), None).map(Push::RightStick),
            GamepadAxis::RightStickY => self.right.tilt(None, Some(value)).map(Push::RightStick),
            _ => None,
        }
    }

    fn holds(&self, push: Push) -> bool {
        match push {
            Push::Button(button) => self.down.contains(&button),
            Push::LeftStick(direction) => self.left.direction() == Some(direction),
            Push::RightStick(direction) => self.right.direction() == Some(direction),
        }
    }

    fn holds_trigger(&self) -> bool {
        self.down.iter().any(|button| {
            matches!(button, GamepadButton::LeftTrigger2 | GamepadButton::RightTrigger2)
        })
    }

    /// The action of a direction, which repeats while it is held.
    fn steer(&self, push: Push, is_at_table: bool) -> Option<Action> {
        let direction = match push {
            Push::LeftStick(direction) => direction,
            Push::Button(GamepadButton::DPadUp) => Direction::Up,
            Push::Button(GamepadButton::DPadDown) => Direction::Down,
            Push::Button(GamepadButton::DPadLeft) => Direction::Left,
            Push::Button(GamepadButton::DPadRight) => Direction::Right,
            Push::RightStick(Direction::Up) => return Some(Action::Scroll(-SCROLL_STEP)),
            Push::RightStick(Direction::Down) => return Some(Action::Scroll(SCROLL_STEP)),
            _ => return None,
        };
        Some(match direction {
            Direction::Up | Direction::Down if is_at_table && self.holds_trigger() => {
                Action::Lengthen(direction == Direction::Up)
            }
            _ => Action::Point(direction),
        })
    }
}

fn remappable(button: GamepadButton) -> Option<PadButton> {
    Some(match button {
        GamepadButton::South => PadButton::South,
        GamepadButton::East => PadButton::East,
        GamepadButton::West => PadButton::West,
        GamepadButton::North => PadButton::North,
        GamepadButton::LeftTrigger => PadButton::LeftShoulder,
        GamepadButton::RightTrigger => PadButton::RightShoulder,
        GamepadButton::LeftThumb => PadButton::LeftStick,
        GamepadButton::RightThumb => PadButton::RightStick,
        _ => return None,
    })
}

fn translate(
    (mut turn, mut pads, mut devices): (ResMut<Turn>, ResMut<Pads>, ResMut<Devices>),
    (play, mut hands, screens, time): (Res<Play>, ResMut<Hands>, Res<Screens>, Res<Time<Real>>),
    identities: Query<(&Gamepad, Option<&Name>)>,
) {
    let (pad, push) = match turn.pad_event.take() {
        Some(RawGamepadEvent::Button(event)) => (
            event.gamepad,
            pads.states.entry(event.gamepad).or_default().set_button(event.button, event.value),
        ),
        Some(RawGamepadEvent::Axis(event)) => (
            event.gamepad,
            pads.states.entry(event.gamepad).or_default().set_axis(event.axis, event.value),
        ),
        Some(RawGamepadEvent::Connection(event)) => {
            pads.states.remove(&event.gamepad);
            let is_in_use = pads.latest == Some(event.gamepad)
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
    if push.is_some() {
        (devices.last, pads.latest) = (Device::Pad(pad), Some(pad));
        devices.brand =
            identities.get(pad).map_or_else(|_| default(), |(pad, name)| Brand::of(pad, name));
    }
    let (state, hand) = (&pads.states[&pad], hands.of(pad));
    if pads.latest == Some(pad) && (devices.pad().is_some() || hand.manner == Manner::Pad) {
        let wanted = play.settings().pad_buttons.button(PadCommand::ShowNeeded);
        devices.asks_for_needed =
            state.down.iter().any(|&button| remappable(button) == Some(wanted));
        devices.is_reaching = state.holds_trigger();
    }
    let Some(push) = push else { return };
    let steered = state.steer(push, screens.top().is_none());
    let is_diagonal = state.repeating.as_ref().is_some_and(|held| {
        held.push != push && state.holds(held.push) && time.elapsed() - held.began < ROLL
    });
    if steered.is_some() && is_diagonal {
        return;
    }
    pads.states.entry(pad).or_default().repeating = steered.is_some().then(|| Repeat {
        push,
        began: time.elapsed(),
        due: time.elapsed() + FIRST_REPEAT,
        interval: SLOWEST_REPEAT,
    });
    turn.action = steered.or(Some(match push {
        Push::Button(button) => press(button, &play, hand, screens.top()),
        _ => Action::Any,
    }));
}

/// The menu is the pause: it puts the cards back and stops the clock.
fn unplug(devices: &mut Devices, screens: &Screens) -> Option<Action> {
    (devices.last, devices.asks_for_needed, devices.is_reaching) = (Device::Keyboard, false, false);
    screens.top().is_none().then_some(Action::Open(Screen::Menu))
}

fn press(button: GamepadButton, play: &Play, hand: &Hand, screen: Option<&Screen>) -> Action {
    let Some(button) = remappable(button) else {
        return match (button, screen) {
            (GamepadButton::Start, None | Some(Screen::Won | Screen::Stuck)) => {
                Action::Open(Screen::Menu)
            }
            (GamepadButton::Start, Some(_)) => Action::Back,
            (GamepadButton::Select, None | Some(Screen::Stuck)) => Action::Coach(Ask::Hint),
            _ => Action::Any,
        };
    };
    match (play.settings().pad_buttons.command(button), screen) {
        (_, Some(&Screen::Remap(command))) => Action::Remap(command, button),
        (PadCommand::Confirm, _) => Action::Select,
        // With nothing to cancel, Escape would open the menu. Here that is Start's job.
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
        (PadCommand::ShowNeeded, _) => Action::Any,
    }
}

/// Runs after the frame's events, so that a release which came during a slow frame is seen first.
fn repeat(
    mut pads: ResMut<Pads>,
    (devices, screens, play, time): (Res<Devices>, Res<Screens>, Res<Play>, Res<Time<Real>>),
    mut repeats: MessageWriter<Repeated>,
    mut wake: ResMut<Wake>,
) {
    for (&pad, state) in &mut pads.states {
        let is_heard =
            devices.is_focused && (devices.pad() == Some(pad) || play.settings().together);
        let held = state.repeating.take().filter(|held| is_heard && state.holds(held.push));
        let Some(mut held) = held else { continue };
        if time.elapsed() >= held.due {
            held.due = time.elapsed() + held.interval;
            held.interval = held.interval.mul_f32(SPEED_UP).max(FASTEST_REPEAT);
            let action = state.steer(held.push, screens.top().is_none());
            repeats.write_batch(action.map(|action| Repeated(pad, action)));
        }
        state.repeating = Some(held);
        wake.next_frame_if(true);
    }
}
