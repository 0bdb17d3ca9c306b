//! The gamepad, driven by the raw events that gilrs would send.

mod bench;
mod devices;
mod numbered;
mod playing;
mod route;
mod screens;
mod together;

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use crate::{
    app::{table::hand::hands::Hands, tests::table::Table},
    rules::{PileId, Start},
};

fn with_pad(start: Start) -> (Table, Entity) {
    let mut table = Table::new(start);
    let pad = table.plug_in("Xbox Wireless Controller", 0x045e);
    (table, pad)
}

fn button_event(pad: Entity, button: GamepadButton, value: f32) -> RawGamepadEvent {
    RawGamepadButtonChangedEvent::new(pad, button, value).into()
}

fn connect(world: &mut World, pad: Entity, connection: GamepadConnection) {
    let event = GamepadConnectionEvent::new(pad, connection);
    world.write_message(RawGamepadEvent::from(event.clone()));
    world.write_message(event);
}

fn plug_in(world: &mut World, name: &str, vendor: u16) -> Entity {
    let pad = world.spawn_empty().id();
    connect(
        world,
        pad,
        GamepadConnection::Connected {
            name: name.into(),
            vendor_id: Some(vendor),
            product_id: None,
        },
    );
    pad
}

impl Table {
    pub fn plug_in(&mut self, name: &str, vendor: u16) -> Entity {
        let pad = plug_in(self.app.world_mut(), name, vendor);
        self.frames(1);
        pad
    }

    pub fn plug_in_again(&mut self, pad: Entity) {
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        connect(self.app.world_mut(), pad, connection);
        self.frames(1);
    }

    pub fn unplug(&mut self, pad: Entity) {
        connect(self.app.world_mut(), pad, GamepadConnection::Disconnected);
        self.frames(1);
    }

    fn set_pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.app.world_mut().write_message(button_event(pad, button, value));
    }

    /// Presses and releases the buttons in turn, all in one frame.
    pub fn push(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set_pad_button(pad, button, 1.0);
            self.set_pad_button(pad, button, 0.0);
        }
        self.frames(1);
    }

    pub fn push_with_trigger(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        self.set_pad_button(pad, GamepadButton::RightTrigger2, 0.9);
        self.push(pad, buttons);
        self.set_pad_button(pad, GamepadButton::RightTrigger2, 0.0);
    }

    /// Takes the left stick through these places, a frame each.
    fn tilt(&mut self, pad: Entity, path: &[(f32, f32)]) {
        for &(x, y) in path {
            for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
                self.app.world_mut().write_message(RawGamepadEvent::from(
                    RawGamepadAxisChangedEvent::new(pad, axis, value),
                ));
            }
            self.frames(1);
        }
    }

    fn cursor(&self) -> PileId {
        self.front::<Hands>().cursor
    }
}
