//! Copies what screen readers are told into the page, as AccessKit does nothing in a browser.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::page;
use crate::app::{
    base::frame::{AddToStage, FrameEnd},
    table::screen_reader::{
        names::Announcer,
        outline::{ItemState, OutlineItem, ReaderOutline},
    },
};

pub fn plugin(app: &mut App) {
    app.add_to(FrameEnd::Report, (announce, mirror.run_if(resource_changed::<ReaderOutline>)));
}

fn announce(announcer: Single<&AccessibilityNode, (With<Announcer>, Changed<AccessibilityNode>)>) {
    page::announce(announcer.value().unwrap_or_default());
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Button | Role::MenuItem => "button",
        Role::Switch => "switch",
        Role::RadioButton => "radio",
        Role::Dialog => "dialog",
        Role::Alert => "alert",
        Role::Image => "img",
        _ => "note",
    }
}

fn mirror(outline: Res<ReaderOutline>) {
    let id = |entity: Entity| entity.to_bits().to_string();
    page::begin_mirror();
    for OutlineItem { entity, role, label, state, bounds } in &outline.items {
        let state = match state {
            ItemState::Plain => "",
            ItemState::On => "on",
            ItemState::Off => "off",
            ItemState::Disabled => "disabled",
        };
        let bounds = [bounds.min.x, bounds.min.y, bounds.width(), bounds.height()];
        page::mirror(&id(*entity), aria_role(*role), label, state, &bounds);
    }
    page::end_mirror(outline.focus.map(id));
}
