//! Estimates how much more room a translation needs. The widths in the layouts are those that the
//! English needs, and a layout that is tight adds this to them.

use super::{
    view::View,
    widget::{Content, TextStyle, Widget},
};
use crate::language::{Language, Words};

/// The average width of a character, as a share of the font's size.
const LATIN_WIDTH: f32 = 0.58;
const OTHER_WIDTH: f32 = 0.64;

impl View<'_> {
    /// How much wider some texts are than in English, side by side, in pixels of the interface.
    pub fn growth(&self, texts: impl IntoIterator<Item = Words>, style: TextStyle) -> f32 {
        if self.language.0 == Language::english() {
            return 0.0;
        }
        let width = |text: String| -> f32 {
            text.chars().map(|it| if it < '\u{250}' { LATIN_WIDTH } else { OTHER_WIDTH }).sum()
        };
        let growths = texts.into_iter().map(|it| width(self.text(&it)) - width(it.in_english()));
        (growths.sum::<f32>() * style.pixels()).max(0.0).ceil()
    }

    /// The same for all the text in a widget that is one line.
    pub fn growth_of(&self, widget: &Widget) -> f32 {
        match &widget.content {
            Content::Text { words, style, .. } => self.growth([words.clone()], *style),
            _ => widget.children.iter().map(|child| self.growth_of(child)).sum(),
        }
    }
}
