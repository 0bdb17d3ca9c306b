//! The parts of a screen that follow a pointer from its press to its release.

use bevy::prelude::*;

/// Marks a node that is no control, since it takes no focus and has no action.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragArea {
    Scrollbar,
    TextField,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragStep {
    Press,
    Move,
    Release,
}
