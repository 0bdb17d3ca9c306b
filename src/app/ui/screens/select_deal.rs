//! Choosing a deal by its number.

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use crate::{
    app::{
        action::Action,
        art::Icon,
        ui::{
            View,
            kit::{
                RADIUS, block, button, buttons, icon_button, main_button, note, panel, row, text,
            },
            widget::{Tone, Type, Widget},
        },
    },
    notation::link::read_link,
    rules::{DealNumber, Start},
};

/// One more than the last deal has, so that a number that is too long is refused and not cut.
const MOST_CHARACTERS: usize = 11;
/// No pasted number is longer, however it is spaced.
const LONGEST_PASTE: usize = 64;

pub(super) fn build(view: &View, typed: &str, is_refused: bool) -> Widget {
    let rules = view.play.board().rules();
    let deal = |number| Action::Deal(Start::Deal(rules, number));
    let number = typed.parse::<DealNumber>().ok();
    let caret = block().width(2.0).height(26.0).filled(Tone::Accent, 0.0);
    let field =
        row(2.0, [text("#", Type::Title).ink(Tone::Quiet), text(typed, Type::Title), caret])
            .padded(14.0, 0.0)
            .filled(Tone::Bar, RADIUS)
            .outlined(if is_refused { Tone::Warning } else { Tone::Line }, 1.0)
            .spoken(Role::TextInput, format!("Deal number: {typed}"));
    let advice = match number {
        _ if is_refused => {
            let words = "That is no deal. Deals run from 1 to 8,589,934,591.";
            note(words).ink(Tone::Warning).spoken(Role::Alert, words)
        }
        Some(number) if view.play.is_deal_won(rules, number) => note("You have won this deal."),
        _ => note("Deals run from 1 to 8,589,934,591."),
    };
    let keys = |keys: &str| {
        row(6.0, keys.chars().map(|key| button(&key.to_string(), Action::Type(key)).grow()))
    };
    let erase = icon_button(Icon::Back, "Erase", Action::Erase)
        .filled(Tone::Control, RADIUS)
        .padded(14.0, 0.0)
        .grow();
    let refuse = Action::Revise(Screen::SelectDeal { typed: typed.to_owned(), is_refused: true });
    let unwon =
        view.play.next_unwon(rules).map(|next| button(&format!("Next unwon: #{next}"), deal(next)));
    let commands = buttons(unwon).with([main_button("Deal", number.map_or(refuse, deal))]);
    let advice = advice.styled(|node| node.margin.bottom = px(6));
    let keypad = if view.viewport.is_portrait {
        vec![keys("123"), keys("456"), keys("789"), keys("-0").with([erase])]
    } else {
        vec![keys("12345").with([erase]), keys("67890-")]
    };
    // A short window shows the number and all of the keys, and advice only if it is needed.
    let is_short = view.viewport.interface_size().y < 420.0;
    let field = field.height(if is_short { 40.0 } else { 52.0 });
    let advice = (!is_short || is_refused).then_some(advice);
    let content = [field].into_iter().chain(advice).chain(keypad).collect();
    panel("Select deal", 400.0, content, vec![commands])
}

/// Applies typing to the number, on this screen. No other screen takes any.
pub(in crate::app::ui) fn edit(screen: &Screen, action: Action) -> Option<Action> {
    let mut typed = match (screen, &action) {
        (_, Action::Paste(text)) if read_link(text).is_ok() => return Some(action),
        (Screen::SelectDeal { typed, .. }, Action::Type(_) | Action::Erase | Action::Paste(_)) => {
            typed.clone()
        }
        (_, Action::Type(_) | Action::Erase) => return None,
        _ => return Some(action),
    };
    let mut is_refused = false;
    match action {
        Action::Type(key)
            if typed.len() < MOST_CHARACTERS
                && (key.is_ascii_digit() || key == '-' && typed.is_empty()) =>
        {
            typed.push(key)
        }
        Action::Erase => {
            typed.pop();
        }
        Action::Paste(pasted) => match pasted_deal(&pasted) {
            Some(number) => typed = number.to_string(),
            None => is_refused = true,
        },
        _ => return None,
    }
    Some(Action::Revise(Screen::SelectDeal { typed, is_refused }))
}

/// A number, or a title such as `FreeCell #617`.
pub(in crate::app) fn pasted_deal(text: &str) -> Option<DealNumber> {
    text.rsplit('#').next().filter(|_| text.len() <= LONGEST_PASTE)?.parse().ok()
}
