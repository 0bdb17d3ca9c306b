//! The bar, the messages and the screens.
//!
//! Each is a function from the game's state to a tree of [`widget::Widget`]s. Every control holds
//! the action that it asks for, so the keyboard works on the tree, and needs no laid-out frame.

mod bar;
mod consequences;
mod controls;
mod counsel;
mod figures;
mod finish;
mod fit;
mod kit;
mod messages;
mod mount;
mod navigate;
mod overlay;
mod prompts;
mod rival;
mod screens;
mod scroll;
mod stack;
mod widget;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use controls::{ControlId, Controls};
pub(super) use messages::TableMessages;
pub(super) use screens::{Screen, pasted_deal};
pub(super) use stack::Screens;

use super::{
    Play,
    art::{Look, Wardrobe},
    coach::{Coach, Dealer, HelpWarning, Par},
    input::Devices,
    layout::Layout,
    platform::Platform,
    review::Reviewer,
    share::OwnSite,
    side::Race,
    table::Hands,
    viewport::Viewport,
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
    hand: Res<'w, Hands>,
    devices: Res<'w, Devices>,
    look: Res<'w, Look>,
    wardrobe: Res<'w, Wardrobe>,
    messages: Res<'w, TableMessages>,
    platform: Res<'w, Platform>,
    coach: Res<'w, Coach>,
    dealer: Res<'w, Dealer>,
    help_warning: Res<'w, HelpWarning>,
    par: Res<'w, Par>,
    reviewer: Res<'w, Reviewer>,
    race: Res<'w, Race>,
    own_site: Res<'w, OwnSite>,
}

impl View<'_> {
    /// The pad whose buttons are shown. They would come and go if the mouse were playing too.
    fn pad(&self) -> Option<Entity> {
        self.devices.pad().filter(|_| !self.hand.shares_with_desk())
    }

    fn is_small(&self) -> bool {
        self.is_narrow() || self.viewport.interface_size().y < 640.0
    }

    fn is_narrow(&self) -> bool {
        self.viewport.interface_size().x < 800.0
    }

    /// There is room for one column of things, and no more.
    fn is_slim(&self) -> bool {
        self.viewport.interface_size().x < 540.0
    }

    /// A shortcut as it is shown, if the player has it.
    fn shortcut(&self, keys: &str) -> Option<String> {
        self.platform.shortcut(keys).filter(|_| !self.viewport.is_touch)
    }
}
