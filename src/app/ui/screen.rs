//! What a feature implements in order to have a screen.

use std::{any::Any, fmt::Debug};

use bevy::prelude::*;

use super::{presentation::Presentation, view::View, widget::Widget};
use crate::app::base::{
    action::Action,
    edited_text::{Edit, EditedText},
};

/// A screen, with all of its state. To change the state, a control replaces the whole value.
pub trait Screen: Any + Debug + Send + Sync {
    /// Builds the screen's widgets. It is called in every frame, so it must read from storage only
    /// through [`View::read_once`].
    fn build(&self, view: &View) -> Widget;

    fn presentation(&self) -> Presentation {
        Presentation::Dialog
    }

    /// Runs once, just before the screen opens.
    fn on_open(&self, _world: &mut World) {}

    /// The screen's text field, if it has one.
    fn text_field(&self) -> Option<&dyn TextField> {
        None
    }
}

/// A field that gets what is typed, wherever the focus is.
pub trait TextField {
    fn text(&self) -> &EditedText;

    /// Returns the action that shows the edited text. The field may refuse what is added.
    fn edit(&self, edit: TextEdit) -> Action;

    /// Whether the space bar types a space now. Otherwise it presses the focused control.
    fn takes_spaces(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub enum TextEdit<'a> {
    Type(char),
    Change(Edit),
    Paste(&'a str),
}
