//! How a screen lies over the table.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    /// The screen is in the middle, and the table is darkened.
    Dialog,
    /// The screen is in the middle, and its changes can be seen on the table.
    Preview,
    /// The screen tells how the game has ended. Undo and Restart still work.
    Result,
    /// The screen is a result at the bottom of the window, where it leaves the cards in view.
    LowResult,
    /// The screen controls the replay that covers the main table. Undo and Redo step through the
    /// replay.
    Replay,
    /// The screen offers a replay whose moves the player has not yet agreed to see.
    ReplayOffer,
    /// The screen shows nothing, and lets the players reach the tables of a split window.
    Split,
}

impl Presentation {
    pub fn is_result(self) -> bool {
        matches!(self, Self::Result | Self::LowResult)
    }

    /// Whether the screen is a panel in the middle, which a message over the table could cover.
    pub fn is_central(self) -> bool {
        matches!(self, Self::Dialog | Self::Preview | Self::Result)
    }

    /// Whether the screen opens and closes together with a replay.
    pub fn has_replay(self) -> bool {
        matches!(self, Self::Replay | Self::ReplayOffer)
    }
}
