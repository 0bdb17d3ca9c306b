//! Everything that the mouse or a finger can point at.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    control_id::ControlId,
    controls::Controls,
    drag_area::{DragArea, DragStep},
    intent::Intent,
    played_with::PlayedWith,
};
use crate::{
    app::base::{
        foreground::Foreground,
        layout::{Layout, find::Spot},
        viewport::Viewport,
    },
    rules::Board,
};

/// Makes a table respond to the pointer. It holds the board that the table's layout is for.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct PointerTarget(pub Board);

/// What a button or a finger went down on.
#[derive(Clone, Copy)]
pub enum Pressed {
    Control(ControlId),
    Area(DragArea),
    /// It is on a screen, but on none of its controls.
    Backdrop,
    Table {
        table: Entity,
        spot: Option<Spot>,
        at: Vec2,
    },
    /// The press has become a drag on this table.
    Dragging(Entity),
}

#[derive(SystemParam)]
pub struct Targets<'w, 's> {
    pub viewport: Res<'w, Viewport>,
    pub foreground: Res<'w, Foreground>,
    pub controls: Controls<'w, 's>,
    tables: Query<'w, 's, (Entity, &'static Layout, &'static PointerTarget, Has<PlayedWith>)>,
}

impl Targets<'_, '_> {
    /// The intent of a press that has only just begun.
    pub fn begin(&self, at: Vec2) -> Intent {
        match self.press(at) {
            Pressed::Control(control) => self.controls.slide(control, at).unwrap_or(Intent::Any),
            Pressed::Area(area) => Intent::Drag(area, DragStep::Press, at),
            _ => Intent::Any,
        }
    }

    /// The tables that can be played at. The main table cannot while the window is split.
    fn tables(&self) -> impl Iterator<Item = (Entity, &Layout, &PointerTarget)> {
        let is_split = *self.foreground == Foreground::Split;
        let tables = self.tables.iter().filter(move |table| table.3 == is_split);
        tables.map(|(table, layout, target, _)| (table, layout, target))
    }

    fn nearest_table(&self, at: Vec2) -> Option<(Entity, &Layout, &PointerTarget)> {
        let distance = |area: Rect| at.distance(at.clamp(area.min, area.max));
        self.tables().min_by(|a, b| distance(a.1.table).total_cmp(&distance(b.1.table)))
    }

    /// The table whose part of a split window has this point.
    pub fn split_table_at(&self, at: Vec2) -> Option<Entity> {
        self.nearest_table(at).filter(|_| *self.foreground == Foreground::Split).map(|it| it.0)
    }

    pub fn press(&self, at: Vec2) -> Pressed {
        let nearest = self.nearest_table(at).filter(|_| self.foreground.moves_cards());
        match (self.controls.at(at), nearest) {
            (Some(control), _) => Pressed::Control(control),
            (None, Some((table, layout, target))) => {
                Pressed::Table { table, spot: layout.spot_at(&target.0, at), at }
            }
            (None, None) => self.controls.drag_area_at(at).map_or(Pressed::Backdrop, Pressed::Area),
        }
    }

    /// A table's layout and board, unless the table has gone.
    pub fn table(&self, table: Entity) -> Option<(&Layout, &Board)> {
        self.tables.get(table).ok().map(|(_, layout, target, _)| (layout, &target.0))
    }

    /// The width of the widest card on any table, in device pixels.
    pub fn card_width(&self) -> f32 {
        self.tables().map(|(_, layout, _)| layout.card.x).fold(0.0, f32::max)
    }
}
