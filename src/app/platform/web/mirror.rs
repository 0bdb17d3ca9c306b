//! Copies what screen readers are told into the page, as AccessKit does nothing in a browser.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*, ui::UiGlobalTransform};

use super::page;
use crate::app::{
    access::Announcer,
    idle::{self, Pace},
    viewport::Viewport,
};

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = |pace: Res<Pace>| *pace != Pace::EachFrame;
    let has_new_focus = resource_changed::<InputFocus>;
    app.add_systems(
        Last,
        (announce, mirror.run_if(is_at_rest.or_eager(has_new_focus))).after(idle::set_pace),
    );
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

fn mirror(
    nodes: Query<
        (Entity, &AccessibilityNode, Option<(&ComputedNode, &UiGlobalTransform)>),
        Without<Announcer>,
    >,
    (viewport, focus): (Res<Viewport>, Res<InputFocus>),
) {
    let id = |entity: Entity| entity.to_bits().to_string();
    let mut placed: Vec<_> = (nodes.iter())
        .map(|(entity, node, widget)| {
            let of_table = node
                .bounds()
                .map(|it| Rect::new(it.x0 as f32, it.y0 as f32, it.x1 as f32, it.y1 as f32));
            let of_widget = widget.map(|(it, at)| Rect::from_center_size(at.translation, it.size));
            (entity, node, of_widget.or(of_table).unwrap_or_default(), widget.is_some())
        })
        .collect();
    // Widgets are read line by line, and the table pile by pile.
    placed.sort_by_key(|&(_, _, bounds, is_widget)| {
        let corner = bounds.min.as_ivec2();
        (!is_widget, if is_widget { corner.yx() } else { corner }.to_array())
    });
    page::begin_mirror();
    for (entity, node, bounds, _) in placed {
        let state = match node.toggled() {
            _ if node.is_disabled() => "disabled",
            Some(Toggled::True) => "on",
            Some(_) => "off",
            None => "",
        };
        let (corner, size) = (bounds.min / viewport.size, bounds.size() / viewport.size);
        let label = node.label().or(node.value()).unwrap_or_default();
        let bounds = [corner.x, corner.y, size.x, size.y];
        page::mirror(&id(entity), aria_role(node.role()), label, state, &bounds);
    }
    page::end_mirror(focus.get().map(id));
}
