//! Choosing a deal by its number.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            edited_text::{Edit, EditedText, Motion},
        },
        features::shared::pasted_deal::pasted_deal,
        play::dealer::DealCommand,
        ui::{
            kit::{RADIUS, button, buttons, icon_button, main_button, note, panel, row, text},
            screen::{Screen, TextEdit, TextField},
            stack::revise,
            text_field::text_field,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{DealNumber, Start},
};

/// One more digit than the last deal has, so that a number that is too long is refused and not
/// shortened.
const MOST_CHARACTERS: usize = 11;

#[derive(Debug, Default)]
pub struct SelectDealScreen {
    typed: EditedText,
    /// The player has pressed Deal, and the text is not a deal number.
    is_refused: bool,
}

impl Screen for SelectDealScreen {
    fn build(&self, view: &View) -> Widget {
        let (typed, is_refused) = (self.typed.as_str(), self.is_refused);
        let rules = view.rules();
        let deal = |number| Action::new(DealCommand::Start(Start::Deal(rules, number)));
        let number = typed.parse::<DealNumber>().ok();
        let sign = text(Words::verbatim('#'), TextStyle::Title).ink(Tone::Quiet);
        let field = text_field(view, sign, &self.typed, TextStyle::Title, Words::default())
            .padded(14.0, 0.0)
            .spoken(Role::TextInput, say::deal_number_spoken(Words::verbatim(typed)));
        let field = if is_refused { field.outlined(Tone::Warning, 1.0) } else { field };
        let advice = match number {
            _ if is_refused => {
                let words = say::deal_refused();
                note(&words).ink(Tone::Warning).spoken(Role::Alert, words)
            }
            Some(number) if view.player.is_deal_won(rules, number) => note(say::deal_won_before()),
            _ => note(say::deal_range()),
        };
        let keys = |keys: &str| {
            row(
                6.0,
                keys.chars()
                    .map(|key| button(Words::verbatim(key), self.edit(TextEdit::Type(key))).grow()),
            )
        };
        let erase = icon_button(
            Icon::Back,
            say::erase(),
            self.edit(TextEdit::Change(Edit::Delete(Motion::Left))),
        )
        .filled(Tone::Control, RADIUS)
        .padded(14.0, 0.0)
        .grow();
        let refuse = revise(Self { typed: self.typed.clone(), is_refused: true });
        let unwon = view
            .player
            .next_unwon(rules)
            .map(|next| button(say::next_unwon(Words::verbatim(next)), deal(next)));
        let commands =
            buttons(unwon).with([main_button(say::deal_button(), number.map_or(refuse, deal))]);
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
        panel(say::select_deal(), 400.0, content, vec![commands])
    }

    fn text_field(&self) -> Option<&dyn TextField> {
        Some(self)
    }
}

impl SelectDealScreen {
    pub fn showing(number: DealNumber) -> Self {
        Self { typed: EditedText::new(&number.to_string()), is_refused: false }
    }
}

impl TextField for SelectDealScreen {
    fn text(&self) -> &EditedText {
        &self.typed
    }

    fn edit(&self, edit: TextEdit) -> Action {
        let insert = |words: &str| Some(self.typed.with_inserted(words)).filter(is_numeral);
        let typed = match edit {
            TextEdit::Type(key) => insert(&key.to_string()).or(Some(self.typed.clone())),
            TextEdit::Paste(text) => {
                insert(text.trim()).or_else(|| insert(&pasted_deal(text)?.to_string()))
            }
            TextEdit::Change(edit) => Some(self.typed.edited(edit)),
        };
        revise(match typed {
            None => Self { typed: self.typed.clone(), is_refused: true },
            Some(typed) => {
                Self { is_refused: self.is_refused && typed.as_str() == self.typed.as_str(), typed }
            }
        })
    }
}

/// Whether the text is a number that fits in the field, or the start of one.
fn is_numeral(typed: &EditedText) -> bool {
    let digits = typed.as_str().strip_prefix('-').unwrap_or(typed.as_str());
    typed.len() <= MOST_CHARACTERS && digits.chars().all(|it| it.is_ascii_digit())
}
