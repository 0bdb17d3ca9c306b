//! Decides which widget is explaining itself, and builds the bubble with its words.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    kit::{block, column, row, surface, text},
    stack::Screens,
    view::View,
    widget::{TextStyle, Tone, Widget},
};
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, Phase},
            sleep::Wake,
            viewport::Viewport,
        },
        input::{
            control_id::UiLayer,
            controls::Controls,
            devices::{Device, Devices},
            dispatch::{AddInput, Handling, Priority},
            intent::{Intent, TabTo},
        },
    },
    language::Words,
};

/// How long the pointer or the focus has to rest on a widget. Passing over it shows nothing.
const DELAY: Duration = Duration::from_millis(300);
/// The width of a bubble whose words wrap, and the most characters that fit on one line of it.
const WIDEST: f32 = 280.0;
const LONGEST_LINE: usize = 38;
/// The room between a bubble and its widget, or the edge of the window.
const GAP: f32 = 6.0;
/// The height that is kept free for a bubble.
const ROOM: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Explaining>()
        .add_intent_handler(Priority::ChooseHand, note_input)
        .add_to(Phase::React, update);
}

#[derive(Resource, Default)]
pub struct Explaining {
    attention: Option<Attention>,
    /// Where the pointer was at the last input. Nothing is explained until it has moved on.
    pressed_at: Option<Vec2>,
    /// The figure of the bar that the keys or a pad have stepped to.
    visited: Option<Entity>,
    bubble: Option<Bubble>,
}

/// The widget that the player is pointing at, holding or focusing.
#[derive(Clone, Copy)]
struct Attention {
    /// The next screen may use the same entity for another widget, so the layer is kept too.
    on: (Entity, UiLayer),
    /// When its bubble appears. It is `None` once the player has dismissed the bubble.
    due: Option<Duration>,
}

struct Bubble {
    words: Words,
    /// The widget's place, in pixels of the interface.
    about: Rect,
}

/// Any input dismisses the bubble. The bar has no focus, so at the table the inputs that would move
/// the focus or scroll step through its figures.
fn note_input(
    In(intent): In<Intent>,
    mut explaining: ResMut<Explaining>,
    (controls, devices, foreground): (Controls, Res<Devices>, Res<Foreground>),
) -> Handling {
    explaining.attention.iter_mut().for_each(|attention| attention.due = None);
    explaining.pressed_at = devices.pointer;
    let to = match intent {
        _ if !foreground.is_table() || !devices.steers_focus() => None,
        Intent::Tab(to) => Some(to),
        Intent::Scroll(down) => Some(if down > 0.0 { TabTo::Next } else { TabTo::Previous }),
        _ => None,
    };
    explaining.visited = to.and_then(|to| {
        let mut figures = controls.figures_over_table();
        if to == TabTo::Previous {
            figures.reverse();
        }
        let place = figures.iter().position(|&figure| Some(figure) == explaining.visited);
        figures.get(place.map_or(0, |place| place + 1)).copied()
    });
    Handling::Pass
}

fn update(
    mut explaining: ResMut<Explaining>,
    (controls, devices, viewport): (Controls, Res<Devices>, Res<Viewport>),
    (screens, focus): (Res<Screens>, Res<InputFocus>),
    (time, mut wake): (Res<Time<Real>>, ResMut<Wake>),
) {
    let now = time.elapsed();
    // While one bubble is showing, the next needs no wait.
    let rested = if explaining.bubble.is_some() { now } else { now + DELAY };
    let (entity, due) = match (devices.last, screens.current()) {
        (Device::Mouse, _) => (
            devices
                .pointer
                .filter(|_| !devices.at_table.is_dragging)
                .and_then(|at| controls.explained_at(at)),
            (devices.pointer != explaining.pressed_at).then_some(rested),
        ),
        (Device::Touch, _) => (devices.long_pressed, Some(now)),
        (_, Some(open)) => (open.focus.and(focus.get()), Some(now + DELAY)),
        (_, None) => (explaining.visited, Some(now)),
    };
    let found = entity.and_then(|entity| Some((entity, controls.explanation(entity)?)));
    let Some((entity, (explanation, bounds))) = found else {
        (explaining.attention, explaining.bubble) = (None, None);
        return;
    };
    let on = (entity, explanation.layer);
    explaining.attention.take_if(|attention| attention.on != on);
    let due = explaining.attention.get_or_insert(Attention { on, due }).due;
    wake.next_frame_if(due.is_some_and(|due| now < due));
    explaining.bubble = due.filter(|&due| now >= due).map(|_| Bubble {
        words: explanation.words.clone(),
        about: Rect { min: bounds.min / viewport.unit, max: bounds.max / viewport.unit },
    });
}

/// A layer with the bubble, if one is showing. It covers the window, so nothing clips it.
pub fn explanation_layer(view: &View) -> Option<Widget> {
    let explaining = view.get::<Explaining>();
    let Bubble { words, about } = explaining.bubble.as_ref()?;
    let window = view.viewport.size / view.viewport.unit;
    let [left, top, right, bottom] = view.viewport.insets().map(|inset| inset + GAP);

    let words_on_line = row(0.0, [text(words, TextStyle::Note)]);
    let bubble = surface(words_on_line, 8.0).padded(10.0, 6.0).outlined(Tone::Quiet, 1.0);
    // Bevy wraps text to the width that a node asks for, and not to a `max_width`.
    let bubble = match view.text(words).chars().count() > LONGEST_LINE {
        true => bubble.width(WIDEST.min(window.x - left - right)),
        false => bubble,
    };
    // The bubble's width is not known yet. It takes the same length from the space on each side of
    // the widget's centre, and more from one side when the other has none left.
    let space = |length: f32| {
        let length = length.max(1.0);
        block().styled(|node| (node.flex_basis, node.flex_shrink) = (px(length), window.x / length))
    };
    let middle = about.center().x;
    let line = row(0.0, [space(middle - left), bubble, space(window.x - right - middle)]);

    let (above, below) = (about.min.y - top, window.y - bottom - about.max.y);
    // A finger hides what is below it.
    let prefers_above = view.devices.last == Device::Touch || below < ROOM;
    let (from_top, from_bottom) = if prefers_above && above >= ROOM.min(below) {
        (auto(), px(window.y - about.min.y.max(top + ROOM) + GAP))
    } else {
        (px(about.max.y.min(window.y - bottom - ROOM) + GAP), auto())
    };
    let ring = explaining.visited.filter(|_| view.devices.steers_focus()).map(|_| {
        let around = Rect::from_center_size(about.center(), about.size() + Vec2::new(12.0, 4.0));
        let ring = block().width(around.width()).height(around.height()).filled(Tone::Clear, 6.0);
        ring.outlined(Tone::Text, 2.0).pinned([px(around.min.x), px(around.min.y), auto(), auto()])
    });
    let line = line.pinned([px(left), from_top, px(right), from_bottom]);
    Some(column(0.0, [line]).with(ring).pinned([px(0); 4]))
}
