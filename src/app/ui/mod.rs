//! The bar, the messages and the screens.
//!
//! Each is a function from the game's state to a tree of [`widget::Widget`]s. Every control holds
//! the action that it asks for, so the keyboard works on the tree, and needs no laid-out frame.

mod bar;
mod kit;
mod messages;
mod mount;
mod navigate;
mod overlay;
mod prompts;
mod screens;
mod scroll;
mod stack;
mod widget;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use messages::Messages;
pub(super) use mount::{ControlId, Controls};
pub(super) use screens::Screen;
pub(super) use stack::Screens;

use super::{
    Play,
    art::{Look, Wardrobe},
    input::Devices,
    layout::Layout,
    table::Hand,
    window::Viewport,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        navigate::plugin,
        messages::plugin,
        mount::plugin,
        scroll::plugin,
    ));
}

/// What the widgets are made from.
#[derive(SystemParam)]
struct View<'w> {
    play: Res<'w, Play>,
    viewport: Res<'w, Viewport>,
    layout: Res<'w, Layout>,
    hand: Res<'w, Hand>,
    devices: Res<'w, Devices>,
    look: Res<'w, Look>,
    wardrobe: Res<'w, Wardrobe>,
    messages: Res<'w, Messages>,
}

impl View<'_> {
    fn is_small(&self) -> bool {
        self.is_narrow() || self.viewport.interface_size().y < 640.0
    }

    fn is_narrow(&self) -> bool {
        self.viewport.interface_size().x < 800.0
    }
}
