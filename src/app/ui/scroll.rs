//! Scrolls a screen that is taller than the window, and keeps its focus in sight.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiGlobalTransform};

use super::{
    kit::block,
    stack::Screens,
    widget::{Tone, Widget},
};
use crate::app::base::{
    frame::{AddToStage, Phase},
    sleep::Wake,
};

/// The room that stays visible around the focused control, so that a heading above it can be read.
const CONTEXT: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScrollThumb>().add_to(Phase::Finish, scroll);
}

/// The part of a screen that scrolls.
#[derive(Component)]
pub struct Scrolled;

/// The top and the length of the scrollbar's thumb within its panel, if the screen can scroll.
#[derive(Resource, Default, PartialEq)]
pub struct ScrollThumb(Option<(f32, f32)>);

impl ScrollThumb {
    pub fn widget(&self) -> Option<Widget> {
        let (top, length) = self.0?;
        Some(block().width(4.0).height(length).filled(Tone::Quiet, 2.0).pinned([
            auto(),
            px(top),
            px(6),
            auto(),
        ]))
    }
}

/// A node's place in the last layout, in pixels of the interface.
fn bounds((node, transform): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(
        transform.translation * node.inverse_scale_factor,
        node.size * node.inverse_scale_factor,
    )
}

fn scroll(
    mut areas: Query<(Entity, &ChildOf, &Children, &mut ScrollPosition), With<Scrolled>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    ancestors: Query<&ChildOf>,
    focus: Res<InputFocus>,
    (mut screens, mut thumb, mut wake): (ResMut<Screens>, ResMut<ScrollThumb>, ResMut<Wake>),
    mut laid_out: Local<u32>,
) {
    let is_new = std::mem::replace(&mut *laid_out, screens.generation) != screens.generation;
    let (Some(open), Ok((area, panel, children, mut position))) =
        (screens.current_mut(), areas.single_mut())
    else {
        thumb.set_if_neq(ScrollThumb(None));
        return;
    };
    if let (false, Ok([area_node, panel_node])) = (is_new, nodes.get_many([area, panel.parent()])) {
        let seen = bounds(area_node);
        // Bevy's own content size counts wrapped text as if each word had a line to itself.
        let content =
            nodes.iter_many(children).map(bounds).fold(Rect::EMPTY, |all, child| all.union(child));
        let padding = area_node.0.padding.min_inset.y * area_node.0.inverse_scale_factor;
        let whole = (content.height() + 2.0 * padding).max(seen.height());
        let is_inside =
            |&entity: &Entity| ancestors.iter_ancestors(entity).any(|ancestor| ancestor == area);
        let sought =
            focus.get().filter(|_| std::mem::take(&mut open.seeks_focus)).filter(is_inside);
        if let Some(control) = sought.and_then(|entity| nodes.get(entity).ok()).map(bounds) {
            let (above, below) =
                (control.min.y - CONTEXT - seen.min.y, control.max.y + CONTEXT - seen.max.y);
            open.scroll = position.y + above.min(0.0) + below.max(0.0);
        }
        open.scroll = open.scroll.clamp(0.0, whole - seen.height()).round();
        let share = seen.height() / whole;
        let mark =
            (seen.min.y - bounds(panel_node).min.y + open.scroll * share, seen.height() * share);
        wake.next_frame_if(
            thumb.set_if_neq(ScrollThumb((whole - seen.height() > 1.5).then_some(mark))),
        );
    }
    if position.y != open.scroll {
        position.y = open.scroll;
        wake.next_frame_if(true);
    }
    wake.next_frame_if(is_new);
}
