//! Everything that lies over the table without stopping play.

use std::f32::consts::TAU;

use accesskit::Role;
use bevy::{math::ops, prelude::*};

use super::{
    Screen, View, bar, consequences, counsel, finish,
    kit::{
        block, centre_text, chip, column, icon, icon_button, key_cap, note, pill, row, surface,
        text,
    },
    messages::{PULSE_SECONDS, TIPS, TOUCH_TIPS},
    rival,
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{action::Action, art::Icon, table::Manner, viewport::Viewport},
    coach::Winnability,
    notation::keys,
    store::Settings,
};

pub(super) fn build(view: &View, screen: Option<&Screen>) -> Widget {
    let is_at_table = screen.is_none();
    let corner: Vec<Widget> =
        [way_back(view), counsel::status(view)].into_iter().flatten().collect();
    let status = (is_at_table && view.coach.lesson.is_none() && !corner.is_empty())
        .then(|| row(6.0, corner));
    let said = messages(view, is_at_table);
    let size = view.viewport.interface_size();
    // A phone on its side has room for one thing, unless the status is bad news.
    let has_room = size.y > 420.0 || view.coach.winnability == Some(Winnability::NoLongerWinnable);
    // Piles at the side of the columns reach the bottom, and must not be covered.
    let beside = view
        .layout
        .beside_columns()
        .filter(|_| is_at_table)
        .map_or(0.0, |it| it / view.viewport.unit);
    let is_wide = size.x - 2.0 * beside - view.viewport.panel().x > 1200.0;
    // The status has the corner to itself where the window is wide, and else a line of its own.
    let status = status.filter(|_| said.is_empty() || has_room).map(|it| match is_wide {
        true => it.pinned([auto(), auto(), px(0), px(-4)]),
        false => it.styled(|node| (node.align_self, node.margin.bottom) = (AlignSelf::End, px(-8))),
    });
    // From the bottom up, so that a control keeps its index when a message comes above it.
    let messages = column(8.0, status).with(said.into_iter().rev()).styled(|node| {
        (node.align_items, node.flex_direction) = (AlignItems::Center, FlexDirection::ColumnReverse)
    });
    let has_dock = bar::has_dock(view, screen);
    let [left, top, right, bottom] = view.viewport.insets();
    let (left, right) =
        (px(left + beside + 12.0), px(right + beside + view.viewport.panel().x + 12.0));
    // In portrait a screen's buttons are at the bottom, and must not be covered.
    let place = if view.viewport.is_portrait && !is_at_table {
        [left, px(top + Viewport::BAR_HEIGHT + 8.0), right, auto()]
    } else {
        let dock = if has_dock { Viewport::DOCK_HEIGHT } else { 0.0 };
        [left, auto(), right, px(bottom + dock + view.viewport.panel().y + 14.0)]
    };
    // The bar comes before the messages, so that its controls keep their indices as those come and go.
    let layers = [
        pile_keys(view, is_at_table),
        bar::build(view, screen),
        if has_dock { bar::dock(view, screen) } else { block() },
        rival::build(view).filter(|_| is_at_table).unwrap_or_else(block),
        messages.pinned(place),
    ];
    column(0.0, layers).pinned([px(0); 4]).fitted_to(&view.viewport)
}

/// From a side game to the player's own.
fn way_back(view: &View) -> Option<Widget> {
    let back = view.play.way_back();
    view.play
        .side_game_kind()
        .map(|_| chip(icon(Icon::Back, 14), "My game", back, view.viewport.is_touch))
}

pub(super) fn tooltip(words: String) -> Widget {
    let width = 20.0 + 7.0 * words.chars().count() as f32;
    let bubble = surface(row(0.0, [text(words, Type::SmallBold)]), 6.0)
        .width(width)
        .padded(0.0, 4.0)
        .centred();
    bubble.pinned([auto(), px(44), auto(), auto()])
}

fn alert(words: &str, border: Tone) -> Widget {
    pill([centre_text(text(words, Type::BodyBold))])
        .outlined(border, 1.0)
        .spoken(Role::Alert, words)
}

fn messages(view: &View, is_at_table: bool) -> Vec<Widget> {
    let (messages, settings) = (&view.messages, view.play.settings());
    let warning = messages.last_move.filter(|_| settings.move_warning && is_at_table).map(|age| {
        let pulse = 0.5 - 0.5 * ops::cos(age / PULSE_SECONDS * 3.0 * TAU);
        let words = "Only one move is left";
        let content = [icon(Icon::Help, 18).ink(Tone::Warning), text(words, Type::BodyBold)];
        pill(content).outlined(Tone::Warning, 1.0).fade(0.55 * pulse).spoken(Role::Alert, words)
    });
    let refusal = messages
        .refusal
        .as_ref()
        .filter(|_| is_at_table)
        .map(|(words, _)| alert(words, Tone::Line));
    let answer = messages.answer.as_ref().map(|(words, _)| alert(words, Tone::Line));
    let notice = messages.notices.front().map(|words| alert(words, Tone::Warning));
    let theme = messages
        .theme_error
        .as_ref()
        .filter(|_| is_at_table)
        .map(|error| alert(&format!("Theme: {error}"), Tone::Warning));
    let dealing = view.dealer.is_searching().then(|| alert("Looking for a deal…", Tone::Line));
    let dealing = dealing
        .or(view.race.is_preparing().then(|| alert("The computer is getting ready…", Tone::Line)));
    let finish = is_at_table.then(|| finish::offer(view)).flatten();
    let lesson = counsel::lesson(view).filter(|_| is_at_table);
    let mut shown: Vec<Widget> =
        [refusal, answer, warning, notice, theme, dealing, finish].into_iter().flatten().collect();
    let question = consequences::help_warning(view);
    if is_at_table && lesson.is_none() && question.is_none() {
        shown.extend(consequences::new_deal(view));
    }
    shown.extend(question.into_iter().chain(lesson));
    // The tips are about the mouse and the keys. A pad has its prompts.
    if shown.is_empty() && is_at_table && view.pad().is_none() && !view.play.board().is_won() {
        shown.extend(tip(settings, if view.viewport.is_touch { TOUCH_TIPS } else { TIPS }));
    }
    shown
}

fn tip(settings: &Settings, tips: [&str; TIPS.len()]) -> Option<Widget> {
    let seen = settings.tips_seen;
    let words = tips.get(usize::from(seen))?;
    let next = Action::Configure(Settings { tips_seen: seen + 1, ..settings.clone() });
    let is_last = usize::from(seen) + 1 == TIPS.len();
    let button = if is_last {
        icon_button(Icon::Close, "Close", next)
    } else {
        icon_button(Icon::Next, "Next tip", next)
    };
    let count = note(format!("Tip {} of {}", seen + 1, TIPS.len()))
        .ink(Tone::Accent)
        .styled(|node| node.flex_shrink = 0.0);
    let button = button.height(28.0).padded(4.0, 0.0).filled(Tone::Clear, 14.0);
    Some(
        pill([count, text(*words, Type::Note), button])
            .styled(|node| node.padding = UiRect::new(px(16), px(4), px(3), px(3))),
    )
}

/// Each pile's key, at the corner that its index leaves free.
fn pile_keys(view: &View, is_at_table: bool) -> Widget {
    let is_shown = matches!(view.hand.manner, Manner::Typing | Manner::Cursor)
        && is_at_table
        && !view.play.board().is_won();
    let piles = view.play.board().rules().piles().filter(|_| is_shown);
    let caps = piles.filter_map(|pile| {
        let rect = view.layout.pile_rect(view.play.board(), pile);
        let (min, max) = (rect.min / view.viewport.unit, rect.max / view.viewport.unit);
        // The index of a small card leaves no room beside it.
        let corner = match view.layout.card.x / view.viewport.unit < 70.0 {
            false => Vec2::new(max.x - 21.0, min.y + 3.0),
            true if pile.is_column() => Vec2::new(max.x - 16.0, min.y - 14.0),
            true => Vec2::new(min.x - 1.0, max.y - 17.0),
        };
        let top = corner.y.max(view.layout.table.min.y / view.viewport.unit);
        let cap = key_cap(&keys::key_of(pile)?.to_uppercase().to_string())
            .padded(0.0, 0.0)
            .width(18.0)
            .height(18.0);
        Some(cap.outlined(Tone::Accent, 1.0).pinned([px(corner.x), px(top), auto(), auto()]))
    });
    block().with(caps).pinned([px(0); 4])
}
