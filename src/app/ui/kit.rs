//! The few widgets that every screen is built from.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    stack::back,
    widget::{Content, Tag, TextStyle, Tone, Widget},
};
use crate::{
    app::base::{
        action::Action,
        art::{icon::Icon, picture::Picture},
    },
    language::{Words, say},
};

pub const CONTROL_HEIGHT: f32 = 36.0;
pub const RADIUS: f32 = 8.0;

pub fn row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    };
    Widget { node, ..default() }.with(children)
}

/// A row that goes on in another line where the window is too narrow for it.
pub fn wrapping(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    row(gap, children).styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)))
}

pub fn column(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    };
    Widget { node, ..default() }.with(children)
}

pub fn block() -> Widget {
    row(0.0, [])
}

pub fn text(words: impl Into<Words>, style: TextStyle) -> Widget {
    let content = Content::Text { words: words.into(), style, justify: Justify::Left };
    Widget { content, ink: Tone::Text, ..default() }
}

pub fn body(words: impl Into<Words>) -> Widget {
    text(words, TextStyle::Body)
}

pub fn note(words: impl Into<Words>) -> Widget {
    text(words, TextStyle::Note).ink(Tone::Quiet)
}

pub fn heading(words: impl Into<Words>) -> Widget {
    text(words, TextStyle::NoteBold).ink(Tone::Accent).styled(|node| node.margin.top = px(6))
}

pub fn centre_text(widget: Widget) -> Widget {
    widget.justified(Justify::Center)
}

pub fn picture(picture: Picture, size: Vec2) -> Widget {
    Widget { content: Content::Picture(picture, size), ink: Tone::White, ..default() }
        .width(size.x)
        .height(size.y)
}

pub fn icon(icon: Icon, size: u8) -> Widget {
    picture(Picture::Icon(icon, size), Vec2::splat(size.into())).ink(Tone::Text)
}

/// A key as it looks on the keyboard.
pub fn key_cap(key: impl Into<Words>) -> Widget {
    row(0.0, [text(key, TextStyle::SmallBold)])
        .filled(Tone::Bar, 5.0)
        .outlined(Tone::Line, 1.0)
        .padded(6.0, 1.0)
        .centred()
}

fn pressable(
    label: Words,
    action: Option<Action>,
    content: impl IntoIterator<Item = Widget>,
) -> Widget {
    row(8.0, content).height(CONTROL_HEIGHT).centred().on_press(action).spoken(Role::Button, label)
}

pub fn button(label: impl Into<Words>, action: impl Into<Option<Action>>) -> Widget {
    let label = label.into();
    pressable(label.clone(), action.into(), [text(label, TextStyle::BodyBold)])
        .filled(Tone::Control, RADIUS)
        .padded(14.0, 0.0)
}

/// The button that Enter presses when a screen opens.
pub fn main_button(label: impl Into<Words>, action: Action) -> Widget {
    let label = label.into();
    let words = text(&label, TextStyle::BodyBold).ink(Tone::OnAccent);
    pressable(label, Some(action), [words])
        .filled(Tone::Accent, RADIUS)
        .padded(18.0, 0.0)
        .focused_first(true)
}

/// A button that shows only an icon. Its label is its explanation, unless it is given another.
pub fn icon_button(
    shape: Icon,
    label: impl Into<Words>,
    action: impl Into<Option<Action>>,
) -> Widget {
    let label = label.into();
    pressable(label.clone(), action.into(), [icon(shape, 20)])
        .filled(Tone::Clear, RADIUS)
        .padded(8.0, 0.0)
        .explained(label)
}

/// A small round button, for over the table.
pub fn chip(sign: Widget, label: impl Into<Words>, action: Action, is_touch: bool) -> Widget {
    let label = label.into();
    pressable(label.clone(), Some(action), [sign, text(label, TextStyle::NoteBold)])
        .height(28.0)
        .padded(10.0, 0.0)
        .filled(Tone::Control, if is_touch { 22.0 } else { 14.0 })
        .styled(|node| node.column_gap = px(6))
}

pub fn setting_row(label: impl Into<Words>, value: Widget) -> Widget {
    // The value gives way before a word of the label is cut short.
    row(12.0, [body(label).grow().styled(|node| node.min_width = auto()), value])
        .height(CONTROL_HEIGHT)
        .filled(Tone::Clear, RADIUS)
        .padded(10.0, 0.0)
}

/// A switch. The side of its knob and a tick show its state, so colour is not the only sign.
pub fn toggle(label: impl Into<Words>, is_on: bool, flip: Action) -> Widget {
    let label = label.into();
    let (track, knob) =
        if is_on { (Tone::Accent, Tone::OnAccent) } else { (Tone::Bar, Tone::Quiet) };
    let tick = is_on.then(|| icon(Icon::Check, 12).ink(Tone::Accent));
    let knob = row(0.0, tick).width(16.0).height(16.0).filled(knob, 8.0).centred();
    let side = if is_on { JustifyContent::End } else { JustifyContent::Start };
    let switch = row(0.0, [knob]).width(42.0).height(24.0).filled(track, 12.0).padded(3.0, 0.0);
    let switch = switch
        .outlined(if is_on { track } else { Tone::Line }, 1.0)
        .styled(|node| node.justify_content = side);
    let adjust = [is_on.then(|| flip.clone()), (!is_on).then(|| flip.clone())];
    let control = setting_row(&label, switch)
        .on_press(flip)
        .controlled(|control| control.adjust = Some(adjust));
    control.spoken(Role::Switch, label).switched(is_on)
}

/// A value between two arrows, which steps through a list.
pub fn stepper<T: Copy + PartialOrd>(
    label: impl Into<Words>,
    values: impl IntoIterator<Item = T>,
    current: T,
    name: impl Fn(T) -> Words,
    choose: impl Fn(T) -> Action,
) -> Widget {
    let label = label.into();
    let values: Vec<T> = values.into_iter().collect();
    let less = values.iter().copied().rfind(|&value| value < current);
    let more = values.iter().copied().find(|&value| value > current);
    let arrow = |shape, word, value: Option<T>| {
        let change = value.map(|value| say::change_to(name(value)));
        Widget { explanation: change, ..icon_button(shape, word, value.map(&choose)) }
            .height(30.0)
            .padded(5.0, 0.0)
            .controlled(|control| control.is_part = true)
    };
    let shown = row(0.0, [centre_text(text(name(current), TextStyle::BodyBold))])
        .centred()
        .styled(|node| (node.min_width, node.flex_shrink) = (px(58), 1.0));
    let value = row(
        2.0,
        [arrow(Icon::Back, say::less(), less), shown, arrow(Icon::Next, say::more(), more)],
    );
    let value = value.styled(|node| node.flex_shrink = 1.0);
    let adjust = [less, more].map(|value| value.map(&choose));
    let control = setting_row(&label, value).controlled(|control| control.adjust = Some(adjust));
    control.spoken(Role::SpinButton, say::label_and_value(label, name(current)))
}

/// One of a few named values.
pub fn choice<T: Copy + PartialEq>(
    label: impl Into<Words>,
    values: &[(T, Words)],
    current: T,
    choose: impl Fn(T) -> Action,
) -> Widget {
    let label = label.into();
    let place = values.iter().position(|value| value.0 == current).unwrap_or(0);
    let at = |index: Option<usize>| values.get(index?).map(|value| choose(value.0));
    let segments = values.iter().map(|&(value, ref name)| {
        let (fill, ink, style) = if value == current {
            (Tone::Accent, Tone::OnAccent, TextStyle::NoteBold)
        } else {
            (Tone::Clear, Tone::Text, TextStyle::Note)
        };
        let segment = pressable(name.clone(), Some(choose(value)), [text(name, style).ink(ink)]);
        segment
            .padded(3.0, 0.0)
            .styled(|node| node.flex_grow = 1.0)
            .height(26.0)
            .filled(fill, 6.0)
            .switched(value == current)
            .controlled(|control| control.is_part = true)
    });
    // In a narrow window the segments shrink, but never below their words.
    let usual = values.len() as f32 * if values.len() > 3 { 60.0 } else { 66.0 } + 2.0;
    let segments = row(2.0, segments)
        .filled(Tone::Bar, RADIUS)
        .padded(2.0, 2.0)
        .styled(|node| (node.flex_basis, node.flex_shrink) = (px(usual), 1.0));
    setting_row(&label, segments)
        .on_press(at(Some((place + 1) % values.len())))
        .controlled(|control| {
            control.adjust = Some([at(place.checked_sub(1)), at(Some(place + 1))])
        })
        .spoken(Role::SpinButton, say::label_and_value(label, &values[place].1))
}

/// A figure over its caption.
pub fn tile(caption: impl Into<Words>, figure: impl Into<Words>) -> Widget {
    let (caption, figure) = (caption.into(), figure.into());
    let label = say::label_and_value(&caption, &figure);
    let tile = column(
        0.0,
        [
            text(figure, TextStyle::Title),
            centre_text(text(caption, TextStyle::Small).ink(Tone::Quiet)),
        ],
    );
    tile.filled(Tone::Bar, RADIUS)
        .padded(4.0, 8.0)
        .styled(|node| node.align_items = AlignItems::Center)
        .grow()
        .spoken(Role::Label, label)
}

pub fn surface(content: Widget, radius: f32) -> Widget {
    Widget { has_shadow: true, ..content }.filled(Tone::Panel, radius).outlined(Tone::Line, 1.0)
}

/// A rounded box for a message over the table.
pub fn pill(content: impl IntoIterator<Item = Widget>) -> Widget {
    surface(row(10.0, content), 18.0).padded(16.0, 8.0).styled(|node| node.max_width = percent(100))
}

/// A screen's frame. What is between its title and its footer scrolls if the window is short.
pub fn panel(
    title: impl Into<Words>,
    width: f32,
    content: Vec<Widget>,
    footer: Vec<Widget>,
) -> Widget {
    panel_with_bar(title, width, None, content, footer)
}

/// A [`panel`] with a bar under its title, which stays in sight while the content scrolls.
pub fn panel_with_bar(
    title: impl Into<Words>,
    width: f32,
    bar: Option<Widget>,
    content: Vec<Widget>,
    footer: Vec<Widget>,
) -> Widget {
    let title = title.into();
    let close =
        icon_button(Icon::Close, say::close(), back()).controlled(|control| control.is_part = true);
    let header = row(8.0, [text(&title, TextStyle::Title).grow(), close])
        .styled(|node| node.padding = UiRect::new(px(20), px(10), px(10), px(2)));
    let scrolled = column(6.0, content).padded(20.0, 6.0).styled(|node| {
        (node.flex_shrink, node.min_height, node.overflow) = (1.0, px(0), Overflow::scroll_y());
        node.flex_grow = 1.0;
    });
    let above = if footer.is_empty() { 0.0 } else { 8.0 };
    let footer = column(6.0, footer)
        .styled(|node| node.padding = UiRect::new(px(20), px(20), px(above), px(14)));
    let bar = bar.map(|bar| column(0.0, [bar]).padded(20.0, 4.0));
    surface(column(0.0, [header]).with(bar).with([scrolled, footer]), 14.0)
        .styled(|node| {
            (node.width, node.max_width, node.max_height) = (px(width), percent(100), percent(100))
        })
        .spoken(Role::Dialog, title)
}

/// A row of buttons among a screen's content.
pub fn button_row(buttons: impl IntoIterator<Item = Widget>) -> Widget {
    wrapping(8.0, buttons).tagged(Tag::Buttons)
}

/// A screen's buttons, at the right.
pub fn buttons(buttons: impl IntoIterator<Item = Widget>) -> Widget {
    button_row(buttons).styled(|node| node.justify_content = JustifyContent::End)
}

/// Asks before something that cannot be undone. The main button is the one that declines.
pub fn confirmation(
    title: impl Into<Words>,
    question: Words,
    go_on: Widget,
    decline: impl Into<Words>,
) -> Widget {
    let commands = buttons([go_on, main_button(decline, back())]);
    panel(title, 420.0, vec![body(question)], vec![commands])
}

/// A small button that dismisses a message.
pub fn dismiss_button(shape: Icon, label: impl Into<Words>, action: Action) -> Widget {
    icon_button(shape, label, action).height(28.0).padded(4.0, 0.0).filled(Tone::Clear, 14.0)
}

/// A message that a screen reader reads out at once.
pub fn alert(words: impl Into<Words>, border: Tone) -> Widget {
    let words = words.into();
    pill([centre_text(text(&words, TextStyle::BodyBold))])
        .outlined(border, 1.0)
        .spoken(Role::Alert, words)
}
