//! Marks the nodes of the interface that can explain themselves.

use bevy::prelude::*;

use super::control_id::UiLayer;
use crate::language::Words;

/// What a widget says about itself when the player points at it, holds it or gives it the focus.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Explanation {
    pub words: Words,
    pub layer: UiLayer,
    pub subject: Subject,
}

/// The kind of widget that is explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Control,
    /// The widget cannot be pressed.
    Figure,
}
