//! The chart of every player's progress over time.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use super::words::seat_name;
use crate::{
    app::ui::{
        kit::{block, column, row, text},
        view::View,
        widget::{TextStyle, Tone, Widget},
    },
    language::{Words, say},
    session::{Race, Racer, RacerState},
};

/// A line changes its height at most this many times, which limits the number of widgets.
const MOST_STEPS: u32 = 80;
const THICKNESS: f32 = 2.0;
const AXIS_WIDTH: f32 = 38.0;

pub fn chart(view: &View, race: &Race, height: f32) -> Widget {
    let small = |words: Words| text(words, TextStyle::Small).ink(Tone::Quiet);
    let spread =
        |widget: Widget| widget.styled(|node| node.justify_content = JustifyContent::SpaceBetween);
    let length = race.clock().max(Duration::from_secs(1));
    let grid =
        [0.0, 0.5, 1.0].map(|y| segment(Vec2::new(0.0, y), Vec2::new(1.0, y), Tone::Line, 1.0));
    // The winner is drawn last, on top.
    let lines = race.ranking().into_iter().rev().flat_map(|racer| line(view, race, racer, length));
    let plot = block().with(grid).with(lines).height(height - 14.0).grow();
    let shares = spread(column(0.0, [100, 50, 0].map(say::percent).map(small)))
        .width(AXIS_WIDTH)
        .height(height);
    let times = spread(row(0.0, [0, 1, 2].map(|half| small(Words::clock(length * half / 2)))));
    let times = times.styled(|node| node.margin.left = px(AXIS_WIDTH));
    column(0.0, [row(0.0, [shares, plot]), times]).spoken(Role::Image, say::live_chart_spoken())
}

/// A level or upright piece of a line. The points are shares of the plot, from its bottom left corner.
fn segment(from: Vec2, to: Vec2, tone: Tone, thickness: f32) -> Widget {
    let (least, most) = (from.min(to) * 100.0, from.max(to) * 100.0);
    let sides = [least.x, 100.0 - most.y, 100.0 - most.x, least.y].map(percent);
    block()
        .filled(tone, 0.0)
        .pinned(sides)
        .styled(|node| node.margin = UiRect::all(px(-thickness / 2.0)))
}

/// A player's line. It ends when they finished or made their last move, and has their name there.
fn line(view: &View, race: &Race, racer: &Racer, length: Duration) -> Vec<Widget> {
    let (tone, history) = (Tone::Seat(racer.seat()), racer.progress_over_time());
    let end = match race.state_of(racer) {
        RacerState::Finished(_) | RacerState::GaveUp => racer.game().time(),
        RacerState::Playing | RacerState::Waiting(_) => length,
    };
    let (mut at, mut pieces) = (Vec2::ZERO, Vec::new());
    for time in (1..=MOST_STEPS).map(|step| end * step / MOST_STEPS) {
        let share = history.iter().rfind(|it| it.0 <= time).map_or(0.0, |it| it.1.share());
        let next = Vec2::new(time.div_duration_f32(length).min(1.0), share);
        if next.y != at.y || time == end {
            let corner = next.with_y(at.y);
            pieces.extend([
                segment(at, corner, tone, THICKNESS),
                segment(corner, next, tone, THICKNESS),
            ]);
            at = next;
        }
    }
    let initial: String = view.text(&seat_name(racer.seat())).chars().take(1).collect();
    let letter = text(Words::verbatim(initial), TextStyle::SmallBold).ink(Tone::Bar);
    let dot = segment(at, at, tone, 16.0).filled(tone, 8.0).with([letter]).centred();
    pieces.push(dot);
    pieces
}
