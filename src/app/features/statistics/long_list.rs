//! A list or a grid that scrolls through any number of entries.
//!
//! Only the rows in sight and a few around them are built. One entry has the cursor, and only its
//! controls take the focus. So the arrows move through the list, and Tab moves past it.

use std::ops::Range;

use bevy::prelude::*;

use crate::app::{
    base::{
        action::Action,
        direction::Direction,
        frame::{AddToStage, FollowUp},
    },
    input::{
        dispatch::{AddInput, Handling, Priority},
        intent::Intent,
    },
    ui::{
        fit::FINGER,
        kit::{block, column, row},
        navigate::{focus_of, page_of},
        screen::Screen,
        scroll::Scrolled,
        stack::Screens,
        view::View,
        widget::Widget,
    },
};

/// The rows that are built change in steps of this many, and reach at least this far out of sight.
const SPARE_ROWS: usize = 4;
const GAP: f32 = 3.0;
/// The room above and below a panel's content.
const PADDING: f32 = 12.0;

pub fn plugin<S: LongList>(app: &mut App) {
    app.init_resource::<ListCursor>()
        .add_intent_handler(Priority::BeforeScreen, steer::<S>)
        .add_to(FollowUp::Features, keep_cursor_in_sight::<S>);
}

/// A screen whose scrolling part is one long list. No other control of the screen may be its
/// default one.
pub trait LongList: Screen {
    fn shape(&self, view: &View) -> Shape;
}

/// The cursor of the open list.
#[derive(Resource, Default)]
pub struct ListCursor {
    pub entry: usize,
    /// The cursor has jumped, and its row is still to be scrolled to the top.
    has_jumped: bool,
}

impl ListCursor {
    pub fn jumped_to(entry: usize) -> Self {
        Self { entry, has_jumped: true }
    }
}

/// The action that moves the cursor to an entry, and scrolls there.
pub fn jump_to(entry: usize) -> Action {
    Action::new(move |world: &mut World| world.insert_resource(ListCursor::jumped_to(entry)))
}

#[derive(Clone, Copy)]
pub struct Shape {
    entries: usize,
    across: usize,
    /// The distance from one row to the next.
    pitch: f32,
}

impl Shape {
    pub fn new(view: &View, entries: usize, across: usize, row_height: f32) -> Self {
        let least = if view.viewport.is_touch { FINGER } else { 0.0 };
        Self { entries, across, pitch: row_height.max(least) + GAP }
    }

    pub fn row_height(self) -> f32 {
        self.pitch - GAP
    }

    /// The entries that get widgets. Their number stays the same while the list scrolls, so the
    /// controls after the list keep their indices.
    pub fn built(self, view: &View) -> Range<usize> {
        let scroll = view.get::<Screens>().current().map_or(0.0, |open| open.scroll);
        let count = (view.viewport.interface_size().y / self.pitch) as usize + 3 * SPARE_ROWS;
        let first = ((scroll / self.pitch) as usize / SPARE_ROWS).saturating_sub(1) * SPARE_ROWS;
        let first = first.min(self.rows().saturating_sub(count));
        first * self.across..((first + count) * self.across).min(self.entries)
    }

    pub fn widget(self, view: &View, mut entry: impl FnMut(usize) -> Widget) -> Widget {
        let (built, cursor) = (self.built(view), view.get::<ListCursor>().entry);
        let line = |first: usize| {
            let entries = (first..first + self.across).map(|index| {
                let mut widget = if index < self.entries { entry(index) } else { block() };
                give_focus_if(index == cursor, &mut widget);
                widget.grow()
            });
            row(GAP, entries).pinned([px(0), px(self.top_of(first)), px(0), auto()])
        };
        column(0.0, built.step_by(self.across).map(line)).height(self.rows() as f32 * self.pitch)
    }

    fn rows(self) -> usize {
        self.entries.div_ceil(self.across)
    }

    fn top_of(self, entry: usize) -> f32 {
        (entry / self.across) as f32 * self.pitch
    }

    /// The entry next to this one, unless this one is at that edge.
    fn neighbour(self, entry: usize, direction: Direction) -> Option<usize> {
        let next = match direction {
            Direction::Up => entry.checked_sub(self.across),
            Direction::Down => Some(entry + self.across),
            Direction::Left => (!entry.is_multiple_of(self.across)).then(|| entry - 1),
            Direction::Right => Some(entry + 1).filter(|next| !next.is_multiple_of(self.across)),
        };
        next.filter(|&next| next < self.entries)
    }
}

fn give_focus_if(has_cursor: bool, widget: &mut Widget) {
    if let Some(control) = &mut widget.control {
        (control.is_default, control.is_part) = (has_cursor, !has_cursor);
    }
    widget.children.iter_mut().for_each(|child| give_focus_if(has_cursor, child));
}

fn shape_of<S: LongList>(world: &World) -> Option<Shape> {
    Some(world.resource::<Screens>().top::<S>()?.shape(&View::new(world)))
}

/// How much of the list is in sight in the last layout. It is at least one row.
fn height_in_sight(world: &mut World, shape: Shape) -> f32 {
    let mut areas = world.query_filtered::<&ComputedNode, With<Scrolled>>();
    let height = areas.iter(world).next().map(|area| area.size.y * area.inverse_scale_factor);
    (height.unwrap_or(0.0) - PADDING).max(shape.pitch)
}

/// Moves the cursor with the arrows, while the list has the focus.
fn steer<S: LongList>(In(intent): In<Intent>, world: &mut World) -> Handling {
    let Intent::Point(direction) = intent else { return Handling::Pass };
    let Some((shape, open)) = shape_of::<S>(world).zip(world.resource::<Screens>().current())
    else {
        return Handling::Pass;
    };
    let page = page_of(open, &View::new(world));
    let is_sideways = matches!(direction, Direction::Left | Direction::Right);
    let is_in_list = focus_of(open, &page).is_some_and(|focus| page.controls()[focus].is_default);
    if !is_in_list || (is_sideways && shape.across == 1) {
        return Handling::Pass;
    }
    let (rows, entry) = (page.focus_rows(), world.resource::<ListCursor>().entry);
    // A pad has no Tab key, so the sides of a grid lead to the controls above and below it.
    let (entry, focus) = match (shape.neighbour(entry, direction), direction) {
        (Some(next), _) => (next, None),
        (None, Direction::Up) if rows.len() == 1 => (shape.entries.saturating_sub(1), None),
        (None, Direction::Down) if rows.len() == 1 => (0, None),
        (None, Direction::Up | Direction::Left) => (entry, rows.first().map(|row| row[0])),
        (None, Direction::Down | Direction::Right) => (entry, rows.last().map(|row| row[0])),
    };
    world.resource_mut::<ListCursor>().entry = entry;
    let (top, height) = (shape.top_of(entry), height_in_sight(world, shape));
    if let Some(open) = world.resource_mut::<Screens>().current_mut() {
        open.scroll = open.scroll.max(top + shape.pitch - height).min(top);
        (open.focus, open.seeks_focus) = (focus, false);
    }
    Handling::Done
}

/// Scrolls to a cursor that has jumped. Otherwise the cursor follows the scrolling, so that the arrows
/// go on from what is in sight.
fn keep_cursor_in_sight<S: LongList>(world: &mut World) {
    let Some(shape) = shape_of::<S>(world) else { return };
    let height = height_in_sight(world, shape);
    world.resource_scope(|world, mut cursor: Mut<ListCursor>| {
        let mut screens = world.resource_mut::<Screens>();
        let Some(open) = screens.current_mut() else { return };
        if std::mem::take(&mut cursor.has_jumped) {
            (open.scroll, open.seeks_focus) = (shape.top_of(cursor.entry), false);
        }
        // A row is in sight while its middle is.
        let row_at = |y: f32| (y / shape.pitch).round() as usize;
        let (first, last) = (row_at(open.scroll), row_at(open.scroll + height).saturating_sub(1));
        let row = (cursor.entry / shape.across).min(last).max(first);
        let entry = row.saturating_mul(shape.across).saturating_add(cursor.entry % shape.across);
        cursor.entry = entry.min(shape.entries.saturating_sub(1));
    });
}
