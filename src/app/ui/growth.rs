//! Estimates the width of text before it is laid out. The widths in the layouts are those that the
//! English needs, and a layout that is tight adds a translation's growth to them.

use bevy::ui::Val;

use super::{
    view::View,
    widget::{Content, TextStyle, Widget},
};
use crate::language::{Language, Words};

/// The average width of a character, as a share of the font's size.
const LATIN_WIDTH: f32 = 0.58;
const OTHER_WIDTH: f32 = 0.64;

fn width(text: &str, style: TextStyle) -> f32 {
    let shares = text.chars().map(|it| if it < '\u{250}' { LATIN_WIDTH } else { OTHER_WIDTH });
    shares.sum::<f32>() * style.pixels()
}

impl View<'_> {
    /// The width of a widget that is one line, in pixels of the interface.
    pub fn width_of(&self, widget: &Widget) -> f32 {
        let pixels = |length| if let Val::Px(pixels) = length { pixels } else { 0.0 };
        let (node, children) = (&widget.node, &widget.children);
        let content = match &widget.content {
            Content::Text { words, style, .. } => width(&self.text(words), *style),
            Content::Picture(_, size) => size.x,
            Content::None => children.iter().map(|child| self.width_of(child)).sum(),
        };
        let gaps = children.len().saturating_sub(1) as f32 * pixels(node.column_gap);
        content + gaps + pixels(node.padding.left) + pixels(node.padding.right)
    }

    /// How much wider some texts are than in English, side by side, in pixels of the interface.
    pub fn growth(&self, texts: impl IntoIterator<Item = Words>, style: TextStyle) -> f32 {
        let english = Language::english();
        if self.language.0 == english {
            return 0.0;
        }
        let growth = |it: Words| width(&self.text(&it), style) - width(&english.text(&it), style);
        texts.into_iter().map(growth).sum::<f32>().max(0.0).ceil()
    }

    /// The same for all the text in a widget that is one line.
    pub fn growth_of(&self, widget: &Widget) -> f32 {
        match &widget.content {
            Content::Text { words, style, .. } => self.growth([words.clone()], *style),
            _ => widget.children.iter().map(|child| self.growth_of(child)).sum(),
        }
    }
}
