//! Turns a browser's snapshots of its pads into events.
//!
//! gilrs would read every pad as if it had the standard mapping, and would drop the axes on which
//! other pads report their D-pad. Here such a pad is a numbered pad, which the player sets up.

use std::collections::BTreeMap;

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use super::event::{NumberedInput, NumberedPad};
use crate::store::PadButton;

/// The buttons of the standard mapping, in its order.
const STANDARD_BUTTONS: [GamepadButton; 17] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
        Mode,
    ]
};
/// The axes of the standard mapping, each with the factor that makes up positive.
const STANDARD_AXES: [(GamepadAxis, f32); 4] = [
    (GamepadAxis::LeftStickX, 1.0),
    (GamepadAxis::LeftStickY, -1.0),
    (GamepadAxis::RightStickX, 1.0),
    (GamepadAxis::RightStickY, -1.0),
];
/// A hat switch at rest reports more than this, and no other axis does. `web/src/pads.js` has the
/// same number.
const HAT_AT_REST: f32 = 1.1;
/// A trigger at rest reports less than this.
const TRIGGER_AT_REST: f32 = -0.9;

/// A pad as the browser's Gamepad API shows it at one moment.
#[derive(Clone)]
pub struct PadSnapshot {
    pub index: u32,
    pub id: String,
    pub is_standard: bool,
    pub buttons: Vec<f32>,
    pub axes: Vec<f32>,
}

/// The connected pads, by their index.
#[derive(Resource, Default)]
struct PolledPads(BTreeMap<u32, PolledPad>);

struct PolledPad {
    entity: Entity,
    last: PadSnapshot,
    axis_kinds: Vec<AxisKind>,
}

/// What an axis of a numbered pad seems to be, from the values that it has had.
#[derive(Clone, Copy, PartialEq)]
enum AxisKind {
    /// It rests in the middle, and can be pushed either way.
    Centred,
    /// It rests at its low end, so only its high end is a press.
    Trigger,
    Hat,
}

/// Sends an event for each difference between the last snapshots and these. A button that is
/// already down when its pad appears does not count as a press.
pub fn report_pads(world: &mut World, snapshots: Vec<PadSnapshot>) {
    let mut before = std::mem::take(&mut world.get_resource_or_init::<PolledPads>().0);
    let mut now = BTreeMap::new();
    for snapshot in snapshots {
        let is_same_pad = before.get(&snapshot.index).is_some_and(|it| it.last.id == snapshot.id);
        let known = if is_same_pad { before.remove(&snapshot.index) } else { None };
        let mut pad = known.unwrap_or_else(|| PolledPad::connect(world, &snapshot));
        if snapshot.is_standard {
            world.write_message_batch(pad.standard_events(&snapshot));
        } else {
            world.write_message_batch(pad.numbered_inputs(&snapshot));
        }
        now.insert(snapshot.index, PolledPad { last: snapshot, ..pad });
    }
    for gone in before.values() {
        send_connection(world, gone.entity, GamepadConnection::Disconnected);
    }
    world.resource_mut::<PolledPads>().0 = now;
}

fn send_connection(world: &mut World, pad: Entity, connection: GamepadConnection) {
    let event = GamepadConnectionEvent::new(pad, connection);
    world.write_message(RawGamepadEvent::from(event.clone()));
    world.write_message(event);
}

impl PolledPad {
    fn connect(world: &mut World, snapshot: &PadSnapshot) -> Self {
        let name = snapshot.id.clone();
        let entity = world.spawn_empty().id();
        if !snapshot.is_standard {
            world.entity_mut(entity).insert(NumberedPad(name.clone()));
        }
        let vendor_id = vendor(&name);
        send_connection(
            world,
            entity,
            GamepadConnection::Connected { name, vendor_id, product_id: None },
        );
        let axis_kinds = snapshot.axes.iter().map(|&value| AxisKind::first_guess(value)).collect();
        Self { entity, last: snapshot.clone(), axis_kinds }
    }

    fn standard_events(&self, now: &PadSnapshot) -> Vec<RawGamepadEvent> {
        let buttons = changes(&self.last.buttons, &now.buttons).filter_map(|(number, value)| {
            let button = *STANDARD_BUTTONS.get(usize::from(number))?;
            Some(RawGamepadButtonChangedEvent::new(self.entity, button, value).into())
        });
        let axes = changes(&self.last.axes, &now.axes).filter_map(|(number, value)| {
            let (axis, factor) = *STANDARD_AXES.get(usize::from(number))?;
            Some(RawGamepadAxisChangedEvent::new(self.entity, axis, value * factor).into())
        });
        buttons.chain(axes).collect()
    }

    fn numbered_inputs(&mut self, now: &PadSnapshot) -> Vec<NumberedInput> {
        let mut values: Vec<(PadButton, f32)> = changes(&self.last.buttons, &now.buttons)
            .map(|(number, value)| (PadButton::Numbered(number), value))
            .collect();
        for (number, value) in changes(&self.last.axes, &now.axes) {
            if let Some(kind) = self.axis_kinds.get_mut(usize::from(number)) {
                *kind = kind.after(value);
                values.extend(kind.parts(number, value));
            }
        }
        let pad = self.entity;
        values.into_iter().map(|(button, value)| NumberedInput { pad, button, value }).collect()
    }
}

/// The number and the new value of each button or axis that has changed, among the first 256.
fn changes(before: &[f32], now: &[f32]) -> impl Iterator<Item = (u8, f32)> {
    let numbered = (0..=u8::MAX).zip(before.iter().zip(now));
    numbered.filter(|(_, (before, now))| before != now).map(|(number, (_, &now))| (number, now))
}

impl AxisKind {
    fn first_guess(value: f32) -> Self {
        if value < TRIGGER_AT_REST { Self::Trigger } else { Self::Centred.after(value) }
    }

    fn after(self, value: f32) -> Self {
        match self {
            _ if value > HAT_AT_REST => Self::Hat,
            // The axis was not a trigger. The player was holding a direction when the pad appeared.
            Self::Trigger if value.abs() < 0.01 => Self::Centred,
            _ => self,
        }
    }

    /// How far each of the parts that this axis stands for is pressed.
    fn parts(self, number: u8, value: f32) -> Vec<(PadButton, f32)> {
        use PadButton::{AxisHigh, AxisLow, HatDown, HatLeft, HatRight, HatUp};
        match self {
            Self::Centred => vec![(AxisLow(number), -value), (AxisHigh(number), value)],
            Self::Trigger => vec![(AxisHigh(number), value)],
            Self::Hat => {
                // Its eight directions go clockwise from -1, which is up, to 1.
                let eighth = ((value + 1.0) * 3.5).round();
                if value <= HAT_AT_REST && eighth % 2.0 != 0.0 {
                    // On a diagonal, the direction that was held stays held.
                    return Vec::new();
                }
                let directions = [(HatUp(number), 0.0), (HatRight(number), 2.0)]
                    .into_iter()
                    .chain([(HatDown(number), 4.0), (HatLeft(number), 6.0)]);
                let pressed = directions.map(|(part, at)| (part, f32::from(at == eighth)));
                // An axis that was not yet known to be a hat may have been taken to be down.
                [(AxisLow(number), 0.0), (AxisHigh(number), 0.0)]
                    .into_iter()
                    .chain(pressed)
                    .collect()
            }
        }
    }
}

/// The maker's number, from an id such as Chromium's `Pad (Vendor: 054c Product: 05c4)` or
/// Firefox's `054c-05c4-Pad`.
fn vendor(id: &str) -> Option<u16> {
    let digits = match id.split_once("Vendor: ") {
        Some((_, rest)) => rest.get(..4)?,
        None => id.split_once('-')?.0,
    };
    u16::from_str_radix(digits, 16).ok()
}
