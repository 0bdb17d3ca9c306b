//! Games as text, to and from the clipboard.

pub mod copy;
pub mod paste;
pub mod screen;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon, capabilities::PlatformRequest},
        features::shared::slots::{CopyLink, MenuItem, MenuItems, PasteFromClipboard},
        input::shortcut::Shortcut,
        ui::{shortcuts::BindShortcut, slot::FillSlot, stack::open},
    },
    language::say,
};
use copy::CopyCommand;
use screen::ShareScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins(paste::plugin)
        .bind(Shortcut::Command('c'), |_| Action::new(CopyCommand::Link))
        .bind(Shortcut::Command('v'), |_| Action::new(PlatformRequest::Paste))
        .fill(0, |_, CopyLink| [Action::new(CopyCommand::Link)])
        .fill(0, |_, PasteFromClipboard| [Action::new(PlatformRequest::Paste)])
        .fill(90, |_, MenuItems| [MenuItem::new(Icon::Share, say::share(), open(ShareScreen))]);
}
