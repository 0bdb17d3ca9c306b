//! Whether the table or a screen is in front. The layers below `ui` read this, since they cannot
//! import the screens.

use bevy::prelude::*;

/// The stack of screens keeps this up to date.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Foreground {
    /// No screen is open.
    #[default]
    Table,
    /// The window is split among several players' tables, and the main table waits.
    Split,
    /// A screen shows how the game has ended. Undo and Restart still work.
    Result,
    /// Any other screen is open.
    Screen,
}

impl Foreground {
    /// Whether the player is at the main table.
    pub fn is_table(self) -> bool {
        self == Self::Table
    }

    /// Whether the devices move cards, on the main table or on others.
    pub fn moves_cards(self) -> bool {
        matches!(self, Self::Table | Self::Split)
    }
}
