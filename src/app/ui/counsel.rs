//! What the coach says over the table: the quiet status, and each lesson with its buttons.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Screen, View,
    kit::{self, column, icon, icon_button, note, pill, row, text},
    prompts,
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{
        action::Action,
        art::Icon,
        coach::{Ask, Lesson},
    },
    coach::Winnability,
    rules::{Board, Card},
    store::PadCommand,
};

pub(super) const SEES_HIDDEN_CARDS: &str = "The coach sees the hidden cards";

pub(super) fn in_words(winnability: Winnability) -> &'static str {
    match winnability {
        Winnability::Thinking => "Thinking…",
        Winnability::Winnable => "Winnable",
        Winnability::NoLongerWinnable => "No longer winnable",
        Winnability::Hopeless => "This deal cannot be won",
        Winnability::Unwinnable => "This position cannot be won",
        Winnability::Unknown => "Not known if winnable",
    }
}

fn hides_cards(board: &Board) -> bool {
    Card::all().any(|card| !board.is_face_up(card))
}

/// A small button, which also names the pad's button for it.
fn chip(view: &View, shape: Icon, label: &str, ask: Ask, on_pad: Option<Widget>) -> Widget {
    let sign = on_pad.filter(|_| view.pad().is_some()).unwrap_or_else(|| icon(shape, 16));
    kit::chip(sign, label, Action::Coach(ask), view.viewport.is_touch)
}

/// It opens the coach's screen.
pub(super) fn status(view: &View) -> Option<Widget> {
    let parts = view.play.settings().coach;
    let winnability =
        view.coach.winnability.filter(|_| parts.status && !view.play.board().is_won())?;
    let (shape, tone) = match winnability {
        Winnability::Winnable => (Some(Icon::Check), Tone::Quiet),
        Winnability::Thinking | Winnability::Unknown => (None, Tone::Quiet),
        _ => (Some(Icon::Close), Tone::Warning),
    };
    let mut words = in_words(winnability).to_owned();
    if hides_cards(view.play.board()) && winnability == Winnability::Winnable {
        words += " if you knew the hidden cards";
    }
    let badge = row(5.0, shape.map(|shape| icon(shape, 12).ink(tone)))
        .with([text(&words, Type::SmallBold).ink(tone)])
        .height(24.0)
        .padded(10.0, 0.0)
        .filled(Tone::Bar, 12.0);
    let role = if tone == Tone::Warning { Role::Alert } else { Role::Button };
    let badge = row(0.0, [badge])
        .on_press(Action::Open(Screen::Coach))
        .filled(Tone::Clear, 12.0)
        .spoken(role, words);
    let can_rewind =
        winnability == Winnability::NoLongerWinnable && parts.rewind && view.pad().is_none();
    Some(
        row(6.0, [badge])
            .with(can_rewind.then(|| chip(view, Icon::Rewind, "Rewind", Ask::Rewind, None))),
    )
}

pub(super) fn lesson(view: &View) -> Option<Widget> {
    let parts = view.play.settings().coach;
    let again = || prompts::glyph(view, PadCommand::Hint);
    let (words, border, buttons) = match &view.coach.lesson {
        None if view.coach.waiting.is_empty() => return None,
        None => (in_words(Winnability::Thinking), Tone::Line, Vec::new()),
        Some(lesson @ Lesson::Hint { words, .. }) => {
            let confirm = prompts::glyph(view, PadCommand::Confirm);
            let step = |label| Some(chip(view, Icon::Next, label, Ask::Hint, again()));
            let buttons = match lesson.is_playing() {
                Some(true) => {
                    [Some(chip(view, Icon::Pause, "Pause", Ask::ShowMe, confirm)), step("Step")]
                }
                Some(false) => {
                    [Some(chip(view, Icon::Play, "Go on", Ask::ShowMe, confirm)), step("Step")]
                }
                None => {
                    let offers_show = parts.show_me && view.pad().is_none() && !lesson.is_guess();
                    [
                        step("Play it"),
                        offers_show.then(|| chip(view, Icon::Play, "Show me", Ask::ShowMe, None)),
                    ]
                }
            };
            (words.as_str(), Tone::Accent, buttons.into_iter().flatten().collect())
        }
        Some(Lesson::Mistake { words, .. }) => {
            let better =
                parts.hints.then(|| chip(view, Icon::Hint, "Better move", Ask::Hint, again()));
            (words.as_str(), Tone::Warning, Vec::from_iter(better))
        }
        Some(Lesson::Nothing(winnability)) => {
            let can_rewind = *winnability == Winnability::NoLongerWinnable && parts.rewind;
            let rewind =
                can_rewind.then(|| chip(view, Icon::Rewind, "Rewind", Ask::Rewind, again()));
            let words = match winnability {
                Winnability::Unknown => "The coach found no win, but there may be one",
                _ => in_words(*winnability),
            };
            (words, Tone::Warning, Vec::from_iter(rewind))
        }
    };
    let aside = hides_cards(view.play.board()).then(|| note(SEES_HIDDEN_CARDS));
    let said = column(0.0, [text(words, Type::BodyBold)]).with(aside).spoken(Role::Alert, words);
    let close = icon_button(Icon::Close, "Dismiss", Action::Coach(Ask::Dismiss));
    let buttons =
        row(6.0, buttons).with([close.height(28.0).padded(4.0, 0.0).filled(Tone::Clear, 14.0)]);
    let content = if view.is_slim() {
        let buttons = buttons.styled(|node| node.justify_content = JustifyContent::End);
        pill([column(6.0, [said, buttons]).grow()]).styled(|node| node.width = percent(100))
    } else {
        pill([said.styled(|node| node.flex_shrink = 1.0), buttons])
    };
    Some(
        content
            .outlined(border, 1.0)
            .styled(|node| node.padding = UiRect::new(px(16), px(6), px(6), px(6))),
    )
}
