//! What a device did, in terms that are the same for every device.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    control_id::ControlId,
    drag_area::{DragArea, DragStep},
    shortcut::Shortcut,
};
use crate::{
    app::base::{direction::Direction, edited_text::Edit, layout::find::Spot},
    store::{PadButton, PadModel},
};

/// One input. The open screen or a table's hand decides what it means.
///
/// An intent that is written as a message is handled before the next frame's input.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Intent {
    /// A press that means nothing else. It still skips a win effect.
    Any,
    /// Moves the cursor, or the focus of a screen.
    Point(Direction),
    Tab(TabTo),
    /// Scrolls a screen down by this many pixels of the interface.
    Scroll(f32),
    /// Picks up or drops at the cursor, or presses the focused control.
    Select,
    /// Makes the best move from the cursor, or presses the focused control.
    Confirm,
    Cancel,
    /// Sends the card at the cursor to a free cell, or draws in a game with a stock.
    ToCell,
    /// A typed character: notation at the table, or part of a deal number.
    Type(char),
    Erase,
    /// A key that has a meaning only in a text field.
    Edit(Edit),
    /// Changes how many cards of a run are held.
    Hold(RunLength),
    /// Puts back whatever is held.
    LetGo,
    /// A pointer did something on the table with this entity.
    Table(Entity, TableGesture),
    Press(ControlId),
    /// A pointer is down on a slider, at this share of its width.
    Slide(ControlId, f32),
    /// A pointer that went down on this area is at this point, in device pixels.
    Drag(DragArea, DragStep, Vec2),
    Shortcut(Shortcut),
    Paste(String),
    File(GivenFile),
    /// A press on a pad that is being set up, or that needs to be.
    RawButton(RawButton),
}

impl Intent {
    /// The table that a pointer was used on. Any other intent is for the main table.
    pub fn table(&self) -> Option<Entity> {
        if let Self::Table(table, _) = *self { Some(table) } else { None }
    }

    /// Whether the intent is about cards, and so has no effect once the game is won.
    pub fn needs_cards(&self) -> bool {
        match self {
            Self::Shortcut(shortcut) => matches!(shortcut, Shortcut::SendHome | Shortcut::Hint),
            Self::Press(_)
            | Self::Slide(..)
            | Self::Paste(_)
            | Self::File(_)
            | Self::RawButton(_) => false,
            _ => true,
        }
    }
}

/// The control that the Tab key moves the focus to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabTo {
    Next,
    Previous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLength {
    Longer,
    Shorter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableGesture {
    /// A click or a tap. `again` marks the second of a double click.
    Tap { spot: Option<Spot>, again: bool },
    /// A right click, which makes the best move of an exposed card.
    PlayCard(Spot),
    /// A drag begins on a card that was pressed at `from`.
    Grab { spot: Spot, from: Vec2 },
    /// A drag ends.
    Release,
    /// A drag is broken off, and its cards go back.
    Abandon,
}

/// A file or a folder that the player has dropped on the window, or has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct GivenFile {
    /// The file's path. A platform without folders gives only the file's name.
    pub path: PathBuf,
    /// The file's contents, on a platform that cannot read from the path.
    pub bytes: Option<Arc<[u8]>>,
}

/// A button of a pad, before any map has given it a command.
#[derive(Clone, Debug, PartialEq)]
pub struct RawButton {
    pub model: PadModel,
    pub button: PadButton,
    /// All of the pad's buttons that are down.
    pub held: Vec<PadButton>,
}
