//! Scrolls a screen that is taller than the window, keeps its focus in sight, and works its scrollbar.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiGlobalTransform};

use super::{
    kit::{block, column},
    stack::{OpenScreen, Screens},
    view::View,
    widget::{Tag, Tone, Widget},
};
use crate::app::{
    base::{
        frame::{AddToStage, Phase},
        sleep::Wake,
        viewport::Viewport,
    },
    input::{
        devices::Device,
        dispatch::{AddInput, Handling, Priority},
        drag_area::{DragArea, DragStep},
        intent::Intent,
    },
};

/// The room that stays visible around the focused control, so that a heading above it can be read.
const CONTEXT: f32 = 40.0;
/// The scrollbar can be pressed in the whole margin of a panel, and a little beyond its edge.
const BAR_WIDTH: f32 = 26.0;
const OVERHANG: f32 = 7.0;
const SHORTEST_THUMB: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrolling>()
        .add_intent_handler(Priority::BeforeScreen, drag)
        .add_to(Phase::Finish, scroll);
}

/// The part of a screen that scrolls.
#[derive(Component)]
pub struct Scrolled;

/// Marks a node that is scrolled into sight whole when the focus moves into it.
#[derive(Component)]
pub struct KeptTogether;

#[derive(Resource, Default)]
pub struct Scrolling {
    /// The screen has gained or lost nodes in this frame, so the last layout does not say where its
    /// focus is.
    pub awaits_layout: bool,
    /// It is `None` if the screen cannot scroll.
    track: Option<Track>,
    /// How far below the thumb's top a pointer is holding it.
    grip: Option<f32>,
}

/// The scrollbar's measurements, in pixels of the interface.
#[derive(Clone, Copy, PartialEq)]
struct Track {
    /// Its place in the window, and the top of its panel.
    place: Rect,
    panel_top: f32,
    /// How far the screen can scroll.
    range: f32,
}

impl Track {
    fn thumb_length(self) -> f32 {
        let length = self.place.height();
        (length * length / (length + self.range)).max(SHORTEST_THUMB.min(length / 2.0))
    }

    /// How far the thumb can move.
    fn travel(self) -> f32 {
        (self.place.height() - self.thumb_length()).max(1.0)
    }

    fn thumb_top(self, scroll: f32) -> f32 {
        self.travel() * (scroll / self.range).clamp(0.0, 1.0)
    }
}

impl Scrolling {
    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }

    /// The scrollbar, which lies over the right margin of a screen's panel.
    pub fn bar(&self, open: &OpenScreen, view: &View) -> Option<Widget> {
        let track = self.track?;
        let mouse = view.devices.pointer.filter(|_| view.devices.last == Device::Mouse);
        let is_hovered = mouse.is_some_and(|at| track.place.contains(at / view.viewport.unit));
        let (width, tone) = match self.grip {
            Some(_) => (8.0, Tone::Accent),
            None if is_hovered => (8.0, Tone::Text),
            None => (6.0, Tone::Quiet),
        };
        let thumb = block().height(track.thumb_length()).filled(tone, 4.0);
        let thumb = thumb.styled(|node| node.top = px(track.thumb_top(open.scroll)));
        let groove = column(0.0, [thumb]).width(width).filled(Tone::Bar, 4.0);
        let bar = column(0.0, [groove.height(track.place.height())]).centred().width(BAR_WIDTH);
        let top = px(track.place.min.y - track.panel_top);
        let bar = bar.styled(|node| node.padding.right = px(OVERHANG));
        Some(bar.tagged(Tag::Drag(DragArea::Scrollbar)).pinned([
            auto(),
            top,
            px(-OVERHANG),
            auto(),
        ]))
    }
}

/// A press on the thumb takes hold of it. A press elsewhere on the track first brings the thumb's
/// middle there.
fn drag(
    In(intent): In<Intent>,
    (mut scrolling, mut screens, viewport): (ResMut<Scrolling>, ResMut<Screens>, Res<Viewport>),
) -> Handling {
    let grip = scrolling.grip.take();
    let (Intent::Drag(DragArea::Scrollbar, step, at), Some(track), Some(open)) =
        (intent, scrolling.track, screens.current_mut())
    else {
        return Handling::Pass;
    };
    let (y, length) = (at.y / viewport.unit - track.place.min.y, track.thumb_length());
    scrolling.grip = match (step, y - track.thumb_top(open.scroll)) {
        (DragStep::Press, on_thumb) if (0.0..=length).contains(&on_thumb) => Some(on_thumb),
        (DragStep::Press, _) => Some(length / 2.0),
        (DragStep::Move, _) => grip,
        (DragStep::Release, _) => None,
    };
    if let Some(grip) = scrolling.grip {
        open.scroll = track.range * ((y - grip) / track.travel()).clamp(0.0, 1.0);
    }
    Handling::Done
}

/// A node's place in the last layout, in pixels of the interface.
fn bounds((node, transform): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(
        transform.translation * node.inverse_scale_factor,
        node.size * node.inverse_scale_factor,
    )
}

/// How far down to scroll so that these places are in sight. Where they do not all fit, a later one
/// comes before an earlier one, and the top of a place comes before its bottom.
fn distance_to_show(places: impl Iterator<Item = Rect>, seen: Rect) -> f32 {
    let mut context = CONTEXT;
    places.fold(0.0, |distance, place| {
        context = context.min((seen.height() - place.height()) / 2.0).max(0.0);
        distance.max(place.max.y + context - seen.max.y).min(place.min.y - context - seen.min.y)
    })
}

fn scroll(
    mut areas: Query<(Entity, &ChildOf, &Children, &mut ScrollPosition), With<Scrolled>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    (ancestors, groups): (Query<&ChildOf>, Query<(), With<KeptTogether>>),
    focus: Res<InputFocus>,
    (mut screens, mut scrolling, mut wake): (ResMut<Screens>, ResMut<Scrolling>, ResMut<Wake>),
    (mut laid_out, mut last_scale): (Local<u32>, Local<Option<f32>>),
) {
    let is_new = std::mem::replace(&mut *laid_out, screens.generation) != screens.generation;
    let (Some(open), Ok((area, panel, children, mut position))) =
        (screens.current_mut(), areas.single_mut())
    else {
        wake.next_frame_if(scrolling.track.take().is_some());
        return;
    };
    if let (false, Ok([area_node, panel_node])) = (is_new, nodes.get_many([area, panel.parent()])) {
        // A larger interface may push the setting that has enlarged it out of sight.
        let scale = area_node.0.inverse_scale_factor;
        open.seeks_focus |= last_scale.replace(scale).is_some_and(|last| last != scale);
        let seen = bounds(area_node);
        // Bevy's own content size counts wrapped text as if each word had a line to itself.
        let content =
            nodes.iter_many(children).map(bounds).fold(Rect::EMPTY, |all, child| all.union(child));
        let padding = area_node.0.padding.min_inset.y * scale;
        let whole = (content.height() + 2.0 * padding).max(seen.height());
        let is_inside =
            |&entity: &Entity| ancestors.iter_ancestors(entity).any(|ancestor| ancestor == area);
        let sought = focus
            .get()
            .filter(|_| !scrolling.awaits_layout && std::mem::take(&mut open.seeks_focus))
            .filter(is_inside);
        if let Some(control) = sought {
            let group = ancestors.iter_ancestors(control).find(|&it| groups.contains(it));
            let wanted = nodes.iter_many(group.into_iter().chain([control])).map(bounds);
            open.scroll = position.y + distance_to_show(wanted, seen);
        }
        open.scroll = open.scroll.clamp(0.0, whole - seen.height()).round();
        let (panel, range) = (bounds(panel_node), whole - seen.height());
        let right = panel.max.x + OVERHANG;
        let place = Rect::new(right - BAR_WIDTH, seen.min.y, right, seen.max.y);
        let track = (range > 1.5).then_some(Track { place, panel_top: panel.min.y, range });
        wake.next_frame_if(std::mem::replace(&mut scrolling.track, track) != track);
    }
    if position.y != open.scroll {
        position.y = open.scroll;
        wake.next_frame_if(true);
    }
    wake.next_frame_if(is_new);
}
