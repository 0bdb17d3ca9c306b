//! Finds the control under a pointer.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};

use crate::app::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Table,
    /// With the generation of the screen.
    Screen(u32),
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct ControlId {
    pub(super) layer: Layer,
    pub(super) index: usize,
    /// It follows a pointer that is down on it.
    pub slides: bool,
}

type Placed = (
    &'static ControlId,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
);

/// Points are in device pixels.
#[derive(SystemParam)]
pub(in crate::app) struct Controls<'w, 's> {
    nodes: Query<'w, 's, Placed>,
}

impl Controls<'_, '_> {
    /// The innermost enabled control at a point.
    pub fn at(&self, point: Vec2) -> Option<ControlId> {
        let hits = self.nodes.iter().filter(|(_, node, transform, clip)| {
            node.contains_point(**transform, point)
                && clip.is_none_or(|clip| clip.clip.contains(point))
        });
        hits.map(|hit| *hit.0).max_by_key(|id| (id.layer != Layer::Table, id.index))
    }

    /// The slide of a slider to a point.
    pub fn slide(&self, id: ControlId, point: Vec2) -> Option<Action> {
        let (_, node, transform, _) = self.nodes.iter().find(|it| *it.0 == id && id.slides)?;
        let share = (point.x - transform.translation.x) / node.size.x.max(1.0) + 0.5;
        Some(Action::Scrub(id, share.clamp(0.0, 1.0)))
    }
}
