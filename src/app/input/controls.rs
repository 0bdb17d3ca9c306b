//! Finds the control or the explained widget under a pointer.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::{
    control_id::{ControlId, UiLayer},
    drag_area::DragArea,
    explanation::{Explanation, Subject},
    intent::Intent,
};

/// Where a node was in the last layout.
#[derive(QueryData)]
pub struct Placed {
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
}

impl PlacedItem<'_, '_> {
    /// The whole node, in device pixels.
    pub fn bounds(&self) -> Rect {
        Rect::from_center_size(self.transform.translation, self.node.size)
    }

    /// The part of the node that has not been scrolled out of sight.
    pub fn visible(&self) -> Rect {
        self.clip.map_or(self.bounds(), |clip| self.bounds().intersect(clip.clip))
    }

    fn contains(&self, point: Vec2) -> bool {
        self.node.contains_point(*self.transform, point)
            && self.clip.is_none_or(|clip| clip.clip.contains(point))
    }
}

/// Finds controls by their position, in device pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    nodes: Query<'w, 's, (&'static ControlId, Placed)>,
    areas: Query<'w, 's, (&'static DragArea, Placed)>,
    explained: Query<'w, 's, (Entity, &'static Explanation, Placed)>,
}

impl Controls<'_, '_> {
    /// The innermost enabled control at a point. The messages over the table lie over a screen too.
    pub fn at(&self, point: Vec2) -> Option<ControlId> {
        let hits = self.nodes.iter().filter(|(_, placed)| placed.contains(point));
        hits.map(|hit| *hit.0).max_by_key(|id| (id.layer == UiLayer::Table, id.index))
    }

    pub fn drag_area_at(&self, point: Vec2) -> Option<DragArea> {
        self.areas.iter().find(|(_, placed)| placed.contains(point)).map(|hit| *hit.0)
    }

    /// The innermost widget at a point that has an explanation.
    pub fn explained_at(&self, point: Vec2) -> Option<Entity> {
        let hits = self.explained.iter().filter(|(.., placed)| placed.contains(point));
        hits.min_by_key(|(.., placed)| placed.node.size.element_product() as u32).map(|hit| hit.0)
    }

    /// A widget's explanation, and the part of the widget that is in sight.
    pub fn explanation(&self, widget: Entity) -> Option<(&Explanation, Rect)> {
        let (_, explanation, placed) = self.explained.get(widget).ok()?;
        Some((explanation, placed.visible())).filter(|(_, visible)| !visible.is_empty())
    }

    /// The explained figures that are on no screen, from left to right.
    pub fn figures_over_table(&self) -> Vec<Entity> {
        let is_wanted =
            |it: &Explanation| (it.layer, it.subject) == (UiLayer::Table, Subject::Figure);
        let mut figures: Vec<_> = self.explained.iter().filter(|it| is_wanted(it.1)).collect();
        figures.sort_by_key(|(.., placed)| placed.bounds().min.x as i32);
        figures.into_iter().map(|figure| figure.0).collect()
    }

    /// The intent of a pointer that is down on a slider at this point.
    pub fn slide(&self, id: ControlId, point: Vec2) -> Option<Intent> {
        let bounds = self.nodes.iter().find(|it| *it.0 == id && id.slides)?.1.bounds();
        let share = (point.x - bounds.min.x) / bounds.width().max(1.0);
        Some(Intent::Slide(id, share.clamp(0.0, 1.0)))
    }
}
