//! The menu.

use accesskit::Role;

use super::Screen;
use crate::app::{
    action::Action,
    art::Icon,
    ui::{
        View,
        kit::{CONTROL_HEIGHT, RADIUS, body, column, icon, note, panel, row},
        widget::{Tone, Widget},
    },
};

pub(super) fn build(view: &View) -> Widget {
    let rules = view.play.board().rules();
    let has_moved = view.play.game().record().cursor > 0;
    let item = |shape, label: &str, keys: &str, action: Option<Action>| {
        let keys = view.shortcut(keys).unwrap_or_default();
        let line = row(12.0, [icon(shape, 20).ink(Tone::Accent), body(label).grow(), note(keys)]);
        line.height(if view.is_small() { 33.0 } else { CONTROL_HEIGHT })
            .padded(10.0, 0.0)
            .filled(Tone::Clear, RADIUS)
            .on_press(action)
            .spoken(Role::MenuItem, label)
    };
    let is_browser = view.platform.is_browser;
    let help_key = if is_browser { "?" } else { "F1" };
    let open = |screen| Some(Action::Open(screen));
    let items = [
        item(Icon::Back, "Back to the table", "Esc", Some(Action::Back)),
        item(Icon::New, "New game", "F2", Some(Action::NewGame)),
        item(Icon::Deal, "Select deal", "F3", open(Screen::select_deal())),
        item(Icon::Restart, "Restart this deal", "Ctrl+R", has_moved.then_some(Action::Restart)),
        item(Icon::Hint, "Coach", "", open(Screen::Coach)),
        item(Icon::Games, "Choose a game", "F6", open(Screen::Games(rules))),
        item(Icon::Statistics, "Statistics", "F4", open(Screen::Statistics(rules))),
        item(Icon::Themes, "Themes", "F7", open(Screen::themes())),
        item(Icon::Settings, "Settings", "F5", open(Screen::Settings)),
        item(Icon::Help, "How to play", help_key, open(Screen::Help(rules.variant()))),
    ];
    let quit = (!is_browser).then(|| item(Icon::Quit, "Quit", "Ctrl+Q", Some(Action::Quit)));
    let width = if view.is_slim() { 540.0 } else { 340.0 };
    panel("Menu", width, vec![column(1.0, items).with(quit)], Vec::new())
}
