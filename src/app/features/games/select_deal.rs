//! Choosing a deal by its number.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::pasted_deal::pasted_deal,
        play::dealer::DealCommand,
        ui::{
            kit::{
                RADIUS, block, button, buttons, icon_button, main_button, note, panel, row, text,
            },
            screen::{Screen, TextEdit, TextField},
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::{DealNumber, Start},
};

/// One more digit than the last deal has, so that a number that is too long is refused and not
/// shortened.
const MOST_CHARACTERS: usize = 11;

#[derive(Debug, Default)]
pub struct SelectDealScreen {
    typed: String,
    /// The player has pressed Deal, and the text is not a deal number.
    is_refused: bool,
}

impl Screen for SelectDealScreen {
    fn build(&self, view: &View) -> Widget {
        let (typed, is_refused) = (self.typed.as_str(), self.is_refused);
        let rules = view.rules();
        let deal = |number| Action::new(DealCommand::Start(Start::Deal(rules, number)));
        let number = typed.parse::<DealNumber>().ok();
        let caret = block().width(2.0).height(26.0).filled(Tone::Accent, 0.0);
        let field = row(
            2.0,
            [text("#", TextStyle::Title).ink(Tone::Quiet), text(typed, TextStyle::Title), caret],
        )
        .padded(14.0, 0.0)
        .filled(Tone::Bar, RADIUS)
        .outlined(if is_refused { Tone::Warning } else { Tone::Line }, 1.0)
        .spoken(Role::TextInput, format!("Deal number: {typed}"));
        let advice = match number {
            _ if is_refused => {
                let words = "That is no deal. Deals run from 1 to 8,589,934,591.";
                note(words).ink(Tone::Warning).spoken(Role::Alert, words)
            }
            Some(number) if view.player.is_deal_won(rules, number) => {
                note("You have won this deal.")
            }
            _ => note("Deals run from 1 to 8,589,934,591."),
        };
        let keys = |keys: &str| {
            row(
                6.0,
                keys.chars()
                    .map(|key| button(&key.to_string(), self.edit(TextEdit::Type(key))).grow()),
            )
        };
        let erase = icon_button(Icon::Back, "Erase", self.edit(TextEdit::Erase))
            .filled(Tone::Control, RADIUS)
            .padded(14.0, 0.0)
            .grow();
        let refuse = revise(Self { typed: typed.to_owned(), is_refused: true });
        let unwon = view
            .player
            .next_unwon(rules)
            .map(|next| button(&format!("Next unwon: #{next}"), deal(next)));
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

    fn text_field(&self) -> Option<&dyn TextField> {
        Some(self)
    }
}

impl SelectDealScreen {
    pub fn showing(typed: String) -> Self {
        Self { typed, is_refused: false }
    }
}

impl TextField for SelectDealScreen {
    fn edit(&self, edit: TextEdit) -> Action {
        let mut next = Self::showing(self.typed.clone());
        let fits = |key: char| {
            self.typed.len() < MOST_CHARACTERS
                && (key.is_ascii_digit() || key == '-' && self.typed.is_empty())
        };
        match edit {
            TextEdit::Type(key) if fits(key) => next.typed.push(key),
            TextEdit::Type(_) => next.is_refused = self.is_refused,
            TextEdit::Erase => _ = next.typed.pop(),
            TextEdit::Paste(text) => match pasted_deal(text) {
                Some(number) => next.typed = number.to_string(),
                None => next.is_refused = true,
            },
        }
        revise(next)
    }
}
