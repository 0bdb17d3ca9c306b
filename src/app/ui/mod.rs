//! Widgets, the focus, and the stack of screens. This layer knows no screen by name.
//!
//! A screen is a function from the game's state to a tree of widgets. Every control holds the
//! action that it runs, so the keyboard works on the tree and needs no laid-out frame.

pub mod backdrop;
pub mod explain;
pub mod fit;
mod growth;
pub mod kit;
pub mod message;
pub mod mount;
pub mod navigate;
pub mod notices;
pub mod overlay;
pub mod pad_glyphs;
pub mod presentation;
pub mod screen;
pub mod scroll;
pub mod shortcuts;
pub mod slot;
pub mod stack;
pub mod text_field;
mod typeface;
pub mod typing;
pub mod view;
pub mod widget;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        typing::plugin,
        text_field::plugin,
        navigate::plugin,
        shortcuts::plugin,
        notices::plugin,
        explain::plugin,
        scroll::plugin,
        typeface::plugin,
        mount::plugin,
    ));
}
