//! Finds the control under a pointer.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::intent::Intent;

use super::control_id::{ControlId, UiLayer};

type Placed = (
    &'static ControlId,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
);

/// Finds controls by their position, in device pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    nodes: Query<'w, 's, Placed>,
}

impl Controls<'_, '_> {
    /// The innermost enabled control at a point.
    pub fn at(&self, point: Vec2) -> Option<ControlId> {
        let hits = self.nodes.iter().filter(|(_, node, transform, clip)| {
            node.contains_point(**transform, point)
                && clip.is_none_or(|clip| clip.clip.contains(point))
        });
        hits.map(|hit| *hit.0).max_by_key(|id| (id.layer != UiLayer::Table, id.index))
    }

    /// The intent of a pointer that is down on a slider at this point.
    pub fn slide(&self, id: ControlId, point: Vec2) -> Option<Intent> {
        let (_, node, transform, _) = self.nodes.iter().find(|it| *it.0 == id && id.slides)?;
        let share = (point.x - transform.translation.x) / node.size.x.max(1.0) + 0.5;
        Some(Intent::Slide(id, share.clamp(0.0, 1.0)))
    }
}
