//! What the player asks for, whatever the device.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    coach::Ask,
    import::Import,
    layout::{Direction, Spot},
    review, share, side,
    ui::{ControlId, Screen},
};
use crate::{
    coach::Advice,
    rules::{Move, Refusal, Rules, Start},
    store::{PadMap, PadModel, Settings, ThemeChoice},
};

/// A device makes one of the first kinds. The screens and the hand refine it into a later kind,
/// which the referee or the screens carry out.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    /// A press that means nothing else. It still skips the cascade.
    Any,
    /// Moves the cursor, or the focus of a screen.
    Point(Direction),
    /// Moves the focus to the next control, or with `false` to the one before.
    Tab(bool),
    /// Scrolls a screen down by so many pixels of the interface.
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
    Paste(String),
    /// Holds one more card, or with `false` one fewer.
    Lengthen(bool),
    Press(ControlId),
    /// A pointer is down on a review's timeline, at this share of its width.
    Scrub(ControlId, f32),
    /// A click on the table. `again` marks the second of a double click.
    Tap {
        spot: Option<Spot>,
        again: bool,
    },
    /// A right click on the table, which makes the best move of an exposed card.
    PlayCard(Spot),
    /// A drag begins on a card that was pressed at `from`.
    Grab {
        spot: Spot,
        from: Vec2,
    },
    Release,
    /// Puts back whatever is held.
    LetGo,

    Move(Move),
    /// What the hand was asked to do cannot be done.
    Refuse(Refusal),
    /// Corrects the number of cards just moved to an empty column.
    Recount(usize),
    SendAllHome,
    Coach(Ask),
    /// Plays the coach's move.
    Follow(Advice),
    /// Goes back to this number of steps.
    Rewind(usize),
    Undo,
    Redo,
    Restart,
    NewGame,
    Deal(Start),
    /// Goes to the game in progress under other rules.
    Switch(Rules),
    Review(review::Order),
    Side(side::Order),
    Share(share::Order),
    Configure(Settings),
    Wear(ThemeChoice),
    /// Takes a zipped theme out of a browser's storage.
    RemoveTheme(String),
    /// A theme or a profile was dropped on a desktop's window.
    Install(PathBuf),
    /// A zipped theme or a profile was dropped on a page, or chosen there.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Receive(File),
    ChooseFile,
    ExportProfile,
    /// Imports the profile that has been read.
    Import(Import),
    Remap(PadModel, PadMap),
    ResetStatistics(Rules),
    Quit,

    /// Opens a screen over the current one.
    Open(Screen),
    /// Changes what the current screen shows.
    Revise(Screen),
    Back,
}

impl Action {
    /// Whether it means something only while there are cards to move.
    pub fn needs_cards(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Any | Point(_)
                | Tab(_)
                | Scroll(_)
                | Select
                | Confirm
                | Cancel
                | ToCell
                | Type(_)
                | Erase
                | Lengthen(_)
                | Tap { .. }
                | PlayCard(_)
                | Grab { .. }
                | Release
                | LetGo
                | SendAllHome
                | Coach(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct File {
    pub name: String,
    pub bytes: Arc<[u8]>,
}
