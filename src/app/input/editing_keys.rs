//! The keys that edit text while a screen has a text field.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::{intent::Intent, key_layout::shortcut_character, shortcut::Shortcut};
use crate::app::base::{
    capabilities::Platform,
    edited_text::{Edit, Motion},
};

fn move_caret(to: Motion, shift: bool) -> Intent {
    Intent::Edit(if shift { Edit::Select(to) } else { Edit::Move(to) })
}

/// A key on its own or with Shift. Left and Right on their own are not among these, because they
/// also move the focus.
pub fn plain_editing_key(input: &KeyboardInput, shift: bool) -> Option<Intent> {
    Some(match input.logical_key {
        Key::ArrowLeft if shift => move_caret(Motion::Left, shift),
        Key::ArrowRight if shift => move_caret(Motion::Right, shift),
        Key::Home => move_caret(Motion::Start, shift),
        Key::End => move_caret(Motion::End, shift),
        Key::Delete => Intent::Edit(Edit::Delete(Motion::Right)),
        _ => return None,
    })
}

/// A key with Ctrl, or with Cmd on Apple's systems.
pub fn editing_shortcut(input: &KeyboardInput, shift: bool, platform: &Platform) -> Option<Intent> {
    let (back, on) = match platform.is_apple {
        true => (Motion::Start, Motion::End),
        false => (Motion::WordLeft, Motion::WordRight),
    };
    // A Mac's browser goes back and forward with Cmd and an arrow.
    let has_arrows = !platform.is_apple || platform.capabilities.has_all_shortcuts;
    Some(match (shortcut_character(input), &input.logical_key) {
        (Some('a'), _) if !shift => Intent::Edit(Edit::SelectAll),
        (Some('x'), _) if !shift => Intent::Shortcut(Shortcut::Command('x')),
        (_, Key::ArrowLeft) if has_arrows => move_caret(back, shift),
        (_, Key::ArrowRight) if has_arrows => move_caret(on, shift),
        (_, Key::Backspace) if !shift => Intent::Edit(Edit::Delete(back)),
        (_, Key::Delete) if !shift => Intent::Edit(Edit::Delete(on)),
        _ => return None,
    })
}
