//! All that a screen reader is told, as a list in reading order. A browser copies it into the page,
//! because AccessKit does nothing there.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*, ui::UiGlobalTransform};

use super::names::Announcer;
use crate::app::base::{
    capabilities::Platform,
    frame::{AddToStage, FrameEnd},
    viewport::Viewport,
};

pub fn plugin(app: &mut App) {
    let is_needed = |platform: Res<Platform>| !platform.capabilities.has_screen_reader_api;
    app.init_resource::<ReaderOutline>().add_to(FrameEnd::Report, update.run_if(is_needed));
}

/// The outline of the last frame. Bevy marks it as changed only when its contents have changed.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct ReaderOutline {
    pub items: Vec<OutlineItem>,
    pub focus: Option<Entity>,
}

/// A control, a piece of text, a pile or a card.
#[derive(Debug, PartialEq)]
pub struct OutlineItem {
    pub entity: Entity,
    pub role: Role,
    pub label: String,
    pub state: ItemState,
    /// The item's bounds, where the window's width and height are each 1.
    pub bounds: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemState {
    Plain,
    On,
    Off,
    Disabled,
}

impl ItemState {
    fn of(node: &AccessibilityNode) -> Self {
        match node.toggled() {
            _ if node.is_disabled() => Self::Disabled,
            Some(Toggled::True) => Self::On,
            Some(_) => Self::Off,
            None => Self::Plain,
        }
    }
}

/// Whether a node is worth reading. Bevy gives each icon a node that has no name.
pub fn has_name(node: &AccessibilityNode) -> bool {
    node.label().or(node.value()).is_some_and(|name| !name.is_empty())
}

/// Only a widget has a place in Bevy's layout. A pile or a card has its bounds in its node.
type Placed = (
    Entity,
    &'static AccessibilityNode,
    Option<(&'static ComputedNode, &'static UiGlobalTransform)>,
);

fn update(
    mut outline: ResMut<ReaderOutline>,
    nodes: Query<Placed, Without<Announcer>>,
    (viewport, focus): (Res<Viewport>, Res<InputFocus>),
) {
    let mut placed: Vec<_> = (nodes.iter())
        .filter(|(_, node, _)| has_name(node))
        .map(|(entity, node, widget)| {
            let of_table = node
                .bounds()
                .map(|it| Rect::new(it.x0 as f32, it.y0 as f32, it.x1 as f32, it.y1 as f32));
            let of_widget = widget.map(|(it, at)| Rect::from_center_size(at.translation, it.size));
            (entity, node, of_widget.or(of_table).unwrap_or_default(), widget.is_some())
        })
        .collect();
    // Widgets are read line by line, and the table pile by pile.
    placed.sort_by_key(|&(entity, _, bounds, is_widget)| {
        let corner = bounds.min.as_ivec2();
        (!is_widget, if is_widget { corner.yx() } else { corner }.to_array(), entity.index())
    });
    let items = placed.into_iter().map(|(entity, node, bounds, _)| OutlineItem {
        entity,
        role: node.role(),
        label: node.label().or(node.value()).unwrap_or_default().to_owned(),
        state: ItemState::of(node),
        bounds: Rect { min: bounds.min / viewport.size, max: bounds.max / viewport.size },
    });
    outline.set_if_neq(ReaderOutline { items: items.collect(), focus: focus.get() });
}
