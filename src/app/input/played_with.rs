//! Tables that belong to one device, and what that device is doing at each.

use bevy::prelude::*;

use super::devices::{Aim, Device, Devices};

/// Keeps a table for one device, while the window is split. All devices share a table without this.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct PlayedWith {
    /// The computer has no device, and nor has a player whose pad is unplugged.
    pub device: Option<Device>,
    /// Whether the player may move now.
    pub may_play: bool,
}

impl PlayedWith {
    pub fn accepts(&self, device: Device) -> bool {
        self.may_play && self.device == Some(device)
    }
}

impl Devices {
    /// The device that plays at a table, and what it is doing.
    pub fn aim_at(&self, table: Entity, played_with: Option<&PlayedWith>) -> (Device, Aim) {
        let Some(played_with) = played_with else {
            let Self { pointer, is_peeking, is_reaching, asks_for_needed, .. } = *self;
            return (self.last, Aim { pointer, is_peeking, is_reaching, asks_for_needed });
        };
        let device = played_with.device.unwrap_or(Device::Keyboard);
        let own = self.own_aims.get(&(device, Some(table).filter(|_| device == Device::Touch)));
        (device, own.copied().filter(|_| played_with.accepts(device)).unwrap_or_default())
    }
}
