//! The places that one feature shows and others fill.
//!
//! A slot whose item is an [`Action`] is a link to another feature. If that feature is absent, the
//! slot is empty, and the button for the link is left out.

use std::sync::Arc;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        input::{intent::GivenFile, shortcut::Shortcut},
        ui::{slot::slots, view::View, widget::Widget},
    },
    language::Words,
    rules::{DealNumber, Record, Rules},
    store::Rival,
};

slots! {
    MenuItems -> MenuItem;
    /// The buttons at the left of the bar. A small window shows only the first two.
    GameButtons -> MenuItem;
    /// The buttons at the right of the bar.
    MoveButtons -> MenuItem;
    /// A caption and a title to show in the bar, in place of the game's own.
    BarTitle -> (Words, Words);
    /// Figures to show in the bar after the move count.
    BarFigures -> Figure;
    /// Controls to show after a game's options in the picker, each with its width.
    PickerControls -> (Widget, f32);
    SettingsPages -> SettingsPage;
    /// Figures to show among the statistics of these rules, each with its caption.
    StatisticsFigures(Rules) -> (Words, Words);

    /// A whole screen to show after a win, in place of the usual one.
    WinScreen -> Widget;
    /// Figures to show after the time and the moves of a win.
    WinFigures -> Figure;
    /// Sentences about how a win counts.
    WinNotes -> Words;
    /// The button that reviews the game that has just been won.
    WinReviewButton -> Widget;
    /// The button that shows where a win is recorded.
    WinRecordButton -> Widget;
    /// The main button after the win of a side game, if there is another to go on to.
    WinNextButton -> Widget;
    /// Sentences and buttons for the screen that says that no move is left.
    StuckNotes -> Words;
    StuckButtons -> Widget;
    /// Buttons to show beside a game in a list.
    PastGameButtons(PastPlay) -> Widget;
    /// Sentences to show under the history.
    HistoryNotes -> Words;

    /// Plays the move that a lesson asks for. It takes the place of a hint, which might differ.
    PlayGuidedMove -> Action;
    CopyLink -> Action;
    PasteFromClipboard -> Action;
    OpenRules(Rules) -> Action;
    OpenSelectDeal(DealNumber) -> Action;
    OpenSavedGames -> Action;
    OpenGamePicker -> Action;
    OpenGamepad -> Action;
    RaceAgainst(Rival) -> Action;
    /// Plays through a pasted solution.
    WatchSolution(Record) -> Action;
    /// Asks whether to watch or to race a game that a friend has won.
    OfferWonGame(PastPlay) -> Action;
    InstallTheme(GivenFile) -> Action;
    InstallGame(GivenFile) -> Action;
    ImportProfile(GivenFile) -> Action;
}

/// A value with its caption, and the words that explain it.
pub struct Figure {
    pub name: Words,
    pub value: Words,
    pub explanation: Words,
}

/// The moves of a game that has been played.
#[derive(Clone, Debug)]
pub struct PastPlay {
    pub record: Arc<Record>,
    pub assisted: bool,
}

impl PastPlay {
    pub fn new(record: Record, assisted: bool) -> Self {
        Self { record: Arc::new(record), assisted }
    }
}

/// A command in the menu or the bar.
#[derive(Clone)]
pub struct MenuItem {
    pub icon: Icon,
    pub label: Words,
    /// A label for the dock, if the usual one is too long for that.
    pub short_label: Option<Words>,
    /// It is `None` while the item is disabled.
    pub action: Option<Action>,
    pub shortcut: Option<Shortcut>,
    /// What the button's explanation adds about the cost of the command.
    pub warning: Option<Words>,
    /// The state of an item that is a switch.
    pub is_on: Option<bool>,
    /// The menu has a line above the row of this item.
    pub starts_group: bool,
}

impl MenuItem {
    pub fn new(icon: Icon, label: Words, action: impl Into<Option<Action>>) -> Self {
        Self {
            icon,
            label,
            action: action.into(),
            short_label: None,
            shortcut: None,
            warning: None,
            is_on: None,
            starts_group: false,
        }
    }

    /// An item that does what a shortcut does, and shows the shortcut's keys.
    pub fn for_shortcut(view: &View, icon: Icon, label: Words, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..Self::new(icon, label, view.first(shortcut)) }
    }

    pub fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }
}

/// A button at the foot of the settings.
pub struct SettingsPage {
    pub name: Words,
    pub icon: Option<Icon>,
    pub open: Action,
    /// The menu has it too, so a narrow window leaves the button out.
    pub is_in_menu: bool,
}

impl SettingsPage {
    pub fn new(name: Words, open: Action) -> Self {
        Self { name, icon: None, open, is_in_menu: false }
    }
}
