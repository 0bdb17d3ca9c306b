//! Identifies a control of the interface.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiLayer {
    Table,
    /// The open screen. The number is the screen stack's generation.
    Screen(u32),
}

/// Marks a node of the interface that can be pressed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlId {
    pub layer: UiLayer,
    pub index: usize,
    /// The control is a slider, which follows a pointer that is held down on it.
    pub slides: bool,
}
