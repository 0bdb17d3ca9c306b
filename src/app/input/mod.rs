//! Input, one event at a time and in the order that it came.
//!
//! What a key or a click means depends on what the one before it did, and several can arrive in a
//! frame. So each event runs the whole [`TakeTurn`] schedule before the next is looked at.

mod key_layout;
mod keyboard;
mod modifiers;
pub(super) mod pad;
mod pointer;
mod touch;

use bevy::{
    ecs::{
        message::MessageCursor,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    input::gamepad::RawGamepadEvent,
    prelude::*,
    window::WindowEvent,
};

#[cfg(test)]
pub(super) use modifiers::RawKeyboardEvent;
pub(super) use pad::{Brand, RemapReason, Remapping};

use super::{Phase, action::Action};
use crate::store::PadModel;
use pad::{NumberedInput, PadEvent};

pub(super) fn plugin(app: &mut App) {
    use Stage::{Consult, Follow, Interrupt, Navigate, Pick, Translate, Validate};
    app.init_resource::<Turn>()
        .init_resource::<Devices>()
        .add_message::<Requested>()
        .add_message::<Repeated>()
        .edit_schedule(TakeTurn, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .configure_sets(
            TakeTurn,
            (Translate, Interrupt, Navigate, Pick, Consult, Validate, Follow).chain(),
        )
        .add_systems(
            TakeTurn,
            (follow_focus, keyboard::translate, pointer::translate).in_set(Translate),
        )
        .add_systems(Update, take_turns.in_set(Phase::Input))
        .add_plugins((modifiers::plugin, pad::plugin, touch::plugin));
}

/// The schedule that handles one input.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct TakeTurn;

/// The order of a turn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    /// A device's event becomes an action.
    Translate,
    /// The cascade takes it, if it is running.
    Interrupt,
    /// A screen or a control takes it, if it is theirs.
    Navigate,
    /// The hand turns it into a move.
    Pick,
    /// The coach, the dealer, the clipboard and the profile answer what is theirs.
    Consult,
    /// It is carried out: by the referee, the side games or the wardrobe.
    Validate,
    /// Whatever the next turn depends on is brought up to date.
    Follow,
}

/// The input being handled. Each stage may refine the action or take it away.
#[derive(Resource, Default)]
pub(super) struct Turn {
    pub event: Option<WindowEvent>,
    pub pad_event: Option<PadEvent>,
    pub action: Option<Action>,
}

/// An action that did not come from a window's event.
#[derive(Message)]
pub(super) struct Requested(pub Action);

/// The action of a direction that is held on this pad.
#[derive(Message)]
struct Repeated(Entity, Action);

/// The state of the player's devices.
#[derive(Resource)]
pub(super) struct Devices {
    pub is_focused: bool,
    pub last: Device,
    /// Of the pad that was used last.
    pub brand: Brand,
    /// Of the pad that was used last.
    pub pad_model: PadModel,
    /// Where the pointer is, in device pixels.
    pub pointer: Option<Vec2>,
    /// The button or the finger that shows a buried card is down.
    pub is_peeking: bool,
    /// The pad's button for reaching up a column is down.
    pub is_reaching: bool,
    /// The key that lights up the next cards for the foundations is down.
    pub asks_for_needed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    Mouse,
    Touch,
    Keyboard,
    Pad(Entity),
}

impl Devices {
    /// Whether the focus of a screen is worth showing.
    pub fn steers_focus(&self) -> bool {
        !matches!(self.last, Device::Mouse | Device::Touch)
    }

    /// The pad that is being played with, if that is the device that was used last.
    pub fn pad(&self) -> Option<Entity> {
        if let Device::Pad(pad) = self.last { Some(pad) } else { None }
    }
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            is_focused: true,
            last: Device::Mouse,
            brand: Brand::default(),
            pad_model: PadModel::default(),
            is_reaching: false,
            pointer: None,
            is_peeking: false,
            asks_for_needed: false,
        }
    }
}

fn take_turns(
    world: &mut World,
    mut events: Local<MessageCursor<WindowEvent>>,
    mut pad_events: Local<MessageCursor<RawGamepadEvent>>,
) {
    let repeats: Vec<Repeated> = world.resource_mut::<Messages<Repeated>>().drain().collect();
    for Repeated(pad, action) in repeats {
        world.resource_mut::<Devices>().last = Device::Pad(pad);
        *world.resource_mut::<Turn>() = Turn { action: Some(action), ..default() };
        world.run_schedule(TakeTurn);
    }
    let mut requests = world.resource_mut::<Messages<Requested>>();
    let mut turns: Vec<Turn> = requests
        .drain()
        .map(|Requested(action)| Turn { action: Some(action), ..default() })
        .collect();
    // Pads come before the window's events: presses made in another program arrive in the frame
    // that brings the focus back, and must not count.
    let mut from_pads: Vec<PadEvent> =
        pad_events.read(world.resource()).cloned().map(PadEvent::Raw).collect();
    from_pads
        .extend(world.resource_mut::<Messages<NumberedInput>>().drain().map(PadEvent::Numbered));
    turns.extend(from_pads.into_iter().map(|event| Turn { pad_event: Some(event), ..default() }));
    let heard =
        events.read(world.resource()).filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    turns.extend(heard.map(|event| Turn { event: Some(event.clone()), ..default() }));
    for turn in turns {
        *world.resource_mut::<Turn>() = turn;
        world.run_schedule(TakeTurn);
    }
}

/// A release that happens in another window is never heard, so nothing stays held.
fn follow_focus(mut turn: ResMut<Turn>, mut devices: ResMut<Devices>) {
    if let Some(WindowEvent::WindowFocused(change)) = &turn.event {
        devices.is_focused = change.focused;
        if !change.focused {
            devices.is_peeking = false;
            devices.is_reaching = false;
            devices.asks_for_needed = false;
            turn.action = Some(Action::LetGo);
        }
    }
}
