//! A message over the table that stays for as long as it is true.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    kit::{column, pill, row, text},
    view::View,
    widget::{TextStyle, Widget},
};
use crate::language::Words;

pub fn message_with_buttons(view: &View, words: impl Into<Words>, buttons: Vec<Widget>) -> Widget {
    let words = words.into();
    let said = column(0.0, [text(&words, TextStyle::BodyBold)]).spoken(Role::Alert, words);
    let said = said.styled(|node| node.flex_shrink = 1.0);
    if buttons.is_empty() {
        return pill([said]);
    }
    pill([said, row(6.0, buttons)]).styled(|node| {
        node.padding = UiRect::new(px(16), px(6), px(6), px(6));
        // Bevy wraps text to the width that a node asks for, even if the node gets less room.
        node.width = if view.is_slim() { percent(100) } else { auto() };
    })
}
