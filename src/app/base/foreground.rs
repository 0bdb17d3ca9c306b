//! Whether the table or a screen is in front. The layers below `ui` read this, since they cannot
//! import the screens.

use bevy::prelude::*;

/// The stack of screens keeps this up to date.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Foreground {
    /// No screen is open.
    #[default]
    Table,
    /// A screen shows how the game has ended. Undo and Restart still work.
    Result,
    /// Any other screen is open.
    Screen,
}

impl Foreground {
    pub fn is_table(self) -> bool {
        self == Self::Table
    }
}
