//! The mouse's presses and movements become clicks and drags.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent,
};

use super::{Device, Devices, Turn};
use crate::app::{
    Play,
    action::Action,
    layout::{Layout, Spot},
    platform::Platform,
    ui::{ControlId, Controls, Screens},
    viewport::Viewport,
};

/// A press that moves less than this many logical pixels is a shaky click, and no drag.
const SLOP: f32 = 7.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(450);
const SCROLL_LINE: f32 = 48.0;

#[derive(Default)]
pub(super) struct Gesture {
    press: Option<Press>,
    /// What the right button went down on. It is played if the button comes up there too.
    right_press: Option<Spot>,
    /// When and where the last click was, unless it ended a double click.
    last_click: Option<(Duration, Vec2)>,
}

/// What a button or a finger went down on.
#[derive(Clone, Copy)]
pub(super) enum Press {
    Control(ControlId),
    /// On a screen, but on none of its controls.
    Backdrop,
    Table {
        spot: Option<Spot>,
        at: Vec2,
    },
    Dragging,
}

/// Everything that can be pointed at.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    pub viewport: Res<'w, Viewport>,
    pub layout: Res<'w, Layout>,
    pub play: Res<'w, Play>,
    pub screens: Res<'w, Screens>,
    pub controls: Controls<'w, 's>,
}

impl Targets<'_, '_> {
    /// What a press does before it ends.
    pub fn begin(&self, at: Vec2) -> Action {
        self.controls
            .at(at)
            .and_then(|control| self.controls.slide(control, at))
            .unwrap_or(Action::Any)
    }

    pub fn press(&self, at: Vec2) -> Press {
        match self.controls.at(at) {
            Some(control) => Press::Control(control),
            None if self.screens.top().is_some() => Press::Backdrop,
            None => Press::Table { spot: self.layout.spot_at(self.play.board(), at), at },
        }
    }
}

pub(super) fn translate(
    mut turn: ResMut<Turn>,
    mut devices: ResMut<Devices>,
    mut gesture: Local<Gesture>,
    targets: Targets,
    (time, platform): (Res<Time<Real>>, Res<Platform>),
) {
    let Targets { viewport, controls, .. } = &targets;
    let slop = SLOP * viewport.density;
    let action = match &turn.event {
        Some(WindowEvent::CursorMoved(moved)) => {
            let pointer = moved.position * viewport.density;
            // Some systems report the pointer's place when nothing has moved it.
            if devices.pointer.is_some_and(|last| last != pointer) {
                devices.last = Device::Mouse;
            }
            devices.pointer = Some(pointer);
            match gesture.press {
                Some(Press::Control(control)) => controls.slide(control, pointer),
                _ => gesture.move_to(pointer, slop),
            }
        }
        // A drag goes on outside the window, and is dropped from where it was last seen.
        Some(WindowEvent::CursorLeft(_)) if gesture.press.is_none() => {
            devices.pointer = None;
            None
        }
        Some(WindowEvent::WindowFocused(change)) if !change.focused => {
            *gesture = Gesture::default();
            None
        }
        Some(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. })) => {
            Some(Action::Install(path_buf.clone()))
        }
        Some(WindowEvent::MouseWheel(wheel)) => Some(Action::Scroll(match wheel.unit {
            MouseScrollUnit::Line => -wheel.y * SCROLL_LINE,
            MouseScrollUnit::Pixel => -wheel.y / viewport.unit,
        })),
        Some(WindowEvent::MouseButtonInput(input)) => {
            let Some(at) = devices.pointer else { return };
            let is_press = input.state.is_pressed();
            devices.last = Device::Mouse;
            match input.button {
                MouseButton::Left if is_press => {
                    gesture.press = Some(targets.press(at));
                    Some(targets.begin(at))
                }
                MouseButton::Left => gesture.release(controls.at(at), time.elapsed(), slop),
                MouseButton::Right => {
                    devices.is_peeking = is_press;
                    gesture.use_right_button(is_press, targets.press(at))
                }
                // A browser goes back and forward with these.
                MouseButton::Back | MouseButton::Forward if platform.is_browser => None,
                MouseButton::Back => is_press.then_some(Action::Undo),
                MouseButton::Forward => is_press.then_some(Action::Redo),
                _ => is_press.then_some(Action::Any),
            }
        }
        _ => None,
    };
    if action.is_some() {
        turn.action = action;
    }
}

impl Gesture {
    fn move_to(&mut self, pointer: Vec2, slop: f32) -> Option<Action> {
        let Some(Press::Table { spot: Some(spot), at }) = self.press else { return None };
        (spot.card.is_some() && pointer.distance(at) > slop).then(|| {
            *self = Self { press: Some(Press::Dragging), ..default() };
            Action::Grab { spot, from: at }
        })
    }

    /// It does nothing to the cards while the left button is down.
    fn use_right_button(&mut self, is_press: bool, over: Press) -> Option<Action> {
        let spot = match over {
            Press::Table { spot, .. } if self.press.is_none() => spot,
            _ => None,
        };
        if is_press {
            self.right_press = spot;
            return Some(Action::Any);
        }
        self.right_press.take().filter(|&pressed| Some(pressed) == spot).map(Action::PlayCard)
    }

    fn release(&mut self, over: Option<ControlId>, now: Duration, slop: f32) -> Option<Action> {
        match self.press.take()? {
            Press::Control(control) if control.slides => None,
            Press::Control(control) => (over == Some(control)).then_some(Action::Press(control)),
            Press::Backdrop => None,
            Press::Dragging => Some(Action::Release),
            Press::Table { spot, at } => {
                let is_close = |(then, there): (Duration, Vec2)| {
                    now - then < DOUBLE_CLICK && at.distance(there) <= slop
                };
                let again = self.last_click.is_some_and(is_close);
                self.last_click = (!again).then_some((now, at));
                Some(Action::Tap { spot, again })
            }
        }
    }
}
