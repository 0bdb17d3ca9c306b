//! The state of the player's devices, and the focus of the window.

use std::collections::HashMap;

use bevy::{prelude::*, window::WindowEvent};

use super::{dispatch::AddInput, intent::Intent, pad::brand::Brand};
use crate::store::PadModel;

pub fn plugin(app: &mut App) {
    app.init_resource::<Devices>().add_device(follow_focus);
}

/// The window has got the focus.
#[derive(Event)]
pub struct FocusGained;

/// The state of the player's devices.
#[derive(Resource)]
pub struct Devices {
    pub is_focused: bool,
    pub last: Device,
    /// The brand of the pad that was used last.
    pub brand: Brand,
    /// The model of the pad that was used last.
    pub pad_model: PadModel,
    /// Where the pointer is, in device pixels.
    pub pointer: Option<Vec2>,
    /// The button or the finger that shows a buried card is down.
    pub is_peeking: bool,
    /// The pad's button for reaching up a column is down.
    pub is_reaching: bool,
    /// The key that lights up the next cards for the foundations is down.
    pub asks_for_needed: bool,
    /// The widget that a finger has held for its explanation. It stays until the next touch.
    pub long_pressed: Option<Entity>,
    /// The pad that was pushed last, even if the mouse has moved since.
    pub latest_pad: Option<Entity>,
    /// The model of pad whose buttons are being chosen. Its presses are sent on as they are.
    pub remapped_model: Option<PadModel>,
    /// The open screen has a text field, so some keys edit its text.
    pub has_text_field: bool,
    pub at_table: DevicesAtTable,
    /// What each device is doing by itself, for tables that belong to one device. Fingers are listed
    /// by the table that they went down on.
    pub own_aims: HashMap<(Device, Option<Entity>), Aim>,
}

/// The fields of [`Devices`] with the same names, for one player.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    pub pointer: Option<Vec2>,
    pub is_peeking: bool,
    pub is_reaching: bool,
    pub asks_for_needed: bool,
}

/// What the devices are doing at the tables. The table layer keeps it up to date.
#[derive(Clone, Copy, Default)]
pub struct DevicesAtTable {
    /// The cursor of the pad that was pushed last is showing.
    pub has_pad_cursor: bool,
    /// The mouse or the keys are playing together with a pad.
    pub is_mouse_beside_pad: bool,
    /// The pointer is dragging cards.
    pub is_dragging: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Pad(Entity),
}

impl Devices {
    /// What the mouse, the keys or a pad is doing by itself.
    pub fn own_aim(&mut self, device: Device) -> &mut Aim {
        self.own_aims.entry((device, None)).or_default()
    }

    /// Whether the player is using a device that moves the focus, so that a screen should show the
    /// focus.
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
            long_pressed: None,
            latest_pad: None,
            remapped_model: None,
            has_text_field: false,
            at_table: DevicesAtTable::default(),
            own_aims: HashMap::new(),
        }
    }
}

/// Releases everything when the window loses the focus, because a release in another window is
/// never reported.
fn follow_focus(
    In(event): In<WindowEvent>,
    mut devices: ResMut<Devices>,
    mut commands: Commands,
) -> Option<Intent> {
    let WindowEvent::WindowFocused(change) = event else { return None };
    devices.is_focused = change.focused;
    if change.focused {
        commands.trigger(FocusGained);
        return None;
    }
    (devices.is_peeking, devices.is_reaching, devices.asks_for_needed) = (false, false, false);
    devices.own_aims.values_mut().for_each(|aim| *aim = Aim { pointer: aim.pointer, ..default() });
    Some(Intent::LetGo)
}
