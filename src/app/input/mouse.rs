//! The mouse's presses and movements become clicks and drags.

use std::time::Duration;

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{
    control_id::ControlId,
    devices::{Device, Devices},
    dispatch::AddInput,
    drag_area::DragStep,
    intent::{GivenFile, Intent, TableGesture},
    shortcut::Shortcut,
    targets::{Pressed, Targets},
};
use crate::app::base::{capabilities::Platform, foreground::Foreground, layout::find::Spot};

/// A press that moves less than this many logical pixels is a click and not a drag.
const SLOP: f32 = 7.0;
pub const DOUBLE_CLICK: Duration = Duration::from_millis(450);
const SCROLL_LINE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_device(translate);
}

#[derive(Default)]
struct Gesture {
    press: Option<Pressed>,
    /// What the right button went down on. It is played if the button comes up there too.
    right_press: Option<(Entity, Spot)>,
    /// When and where the last click was, unless it ended a double click.
    last_click: Option<(Duration, Vec2)>,
}

fn translate(
    In(event): In<WindowEvent>,
    mut devices: ResMut<Devices>,
    mut gesture: Local<Gesture>,
    targets: Targets,
    (time, platform): (Res<Time<Real>>, Res<Platform>),
) -> Option<Intent> {
    let Targets { viewport, controls, .. } = &targets;
    let slop = SLOP * viewport.density;
    match &event {
        WindowEvent::CursorMoved(moved) => {
            let pointer = moved.position * viewport.density;
            // Some systems report the pointer's place when nothing has moved it.
            if devices.pointer.is_some_and(|last| last != pointer) || gesture.press.is_some() {
                devices.last = Device::Mouse;
            }
            devices.pointer = Some(pointer);
            devices.own_aim(Device::Mouse).pointer = Some(pointer);
            match gesture.press {
                Some(Pressed::Control(control)) => controls.slide(control, pointer),
                Some(Pressed::Area(area)) => Some(Intent::Drag(area, DragStep::Move, pointer)),
                _ => gesture.move_to(pointer, slop),
            }
        }
        // A drag goes on outside the window, and is dropped from where it was last seen.
        WindowEvent::CursorLeft(_) if gesture.press.is_none() => {
            devices.pointer = None;
            devices.own_aim(Device::Mouse).pointer = None;
            None
        }
        WindowEvent::WindowFocused(change) if !change.focused => {
            *gesture = Gesture::default();
            None
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(Intent::File(GivenFile { path: path_buf.clone(), bytes: None }))
        }
        WindowEvent::MouseWheel(wheel) => {
            devices.last = Device::Mouse;
            Some(Intent::Scroll(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * SCROLL_LINE,
                MouseScrollUnit::Pixel => -wheel.y / viewport.unit,
            }))
        }
        WindowEvent::MouseButtonInput(input) => {
            // Another player's finger may have moved the shared pointer.
            if *targets.foreground == Foreground::Split {
                devices.pointer = devices.own_aim(Device::Mouse).pointer;
            }
            let at = devices.pointer?;
            let is_press = input.state.is_pressed();
            devices.last = Device::Mouse;
            match input.button {
                MouseButton::Left if is_press => {
                    gesture.press = Some(targets.press(at));
                    Some(targets.begin(at))
                }
                MouseButton::Left => gesture.release(at, controls.at(at), time.elapsed(), slop),
                MouseButton::Right => {
                    devices.is_peeking = is_press;
                    devices.own_aim(Device::Mouse).is_peeking = is_press;
                    gesture.use_right_button(is_press, targets.press(at))
                }
                // A browser goes back and forward with these.
                MouseButton::Back | MouseButton::Forward
                    if !platform.capabilities.has_all_shortcuts =>
                {
                    None
                }
                MouseButton::Back => is_press.then_some(Intent::Shortcut(Shortcut::Undo)),
                MouseButton::Forward => is_press.then_some(Intent::Shortcut(Shortcut::Redo)),
                _ => is_press.then_some(Intent::Any),
            }
        }
        _ => None,
    }
}

impl Gesture {
    fn move_to(&mut self, pointer: Vec2, slop: f32) -> Option<Intent> {
        let Some(Pressed::Table { table, spot: Some(spot), at }) = self.press else { return None };
        (spot.card.is_some() && pointer.distance(at) > slop).then(|| {
            *self = Self { press: Some(Pressed::Dragging(table)), ..default() };
            Intent::Table(table, TableGesture::Grab { spot, from: at })
        })
    }

    /// Handles the right button. It plays no card while the left button is down.
    fn use_right_button(&mut self, is_press: bool, over: Pressed) -> Option<Intent> {
        let spot = match over {
            Pressed::Table { table, spot, .. } if self.press.is_none() => {
                spot.map(|spot| (table, spot))
            }
            _ => None,
        };
        if is_press {
            self.right_press = spot;
            return Some(Intent::Any);
        }
        let (table, spot) = self.right_press.take().filter(|&pressed| Some(pressed) == spot)?;
        Some(Intent::Table(table, TableGesture::PlayCard(spot)))
    }

    fn release(
        &mut self,
        at: Vec2,
        over: Option<ControlId>,
        now: Duration,
        slop: f32,
    ) -> Option<Intent> {
        match self.press.take()? {
            Pressed::Control(control) if control.slides => None,
            Pressed::Control(control) => (over == Some(control)).then_some(Intent::Press(control)),
            Pressed::Area(area) => Some(Intent::Drag(area, DragStep::Release, at)),
            Pressed::Backdrop => None,
            Pressed::Dragging(table) => Some(Intent::Table(table, TableGesture::Release)),
            Pressed::Table { table, spot, at } => {
                let is_close = |(then, there): (Duration, Vec2)| {
                    now - then < DOUBLE_CLICK && at.distance(there) <= slop
                };
                let again = self.last_click.is_some_and(is_close);
                self.last_click = (!again).then_some((now, at));
                Some(Intent::Table(table, TableGesture::Tap { spot, again }))
            }
        }
    }
}
