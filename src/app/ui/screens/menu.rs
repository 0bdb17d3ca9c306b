//! The menu.

use accesskit::Role;

use super::Screen;
use crate::app::{
    action::Action,
    art::Icon,
    ui::{
        View,
        bar::COMMAND,
        kit::{CONTROL_HEIGHT, RADIUS, body, column, icon, note, panel, row},
        widget::{Tone, Widget},
    },
};

pub(super) fn build(view: &View) -> Widget {
    let rules = view.play.board().rules();
    let has_moved = view.play.game().record().cursor > 0;
    let item = |shape, label: &str, keys: &str, action: Option<Action>| {
        let line = row(12.0, [icon(shape, 20).ink(Tone::Accent), body(label).grow(), note(keys)]);
        line.height(if view.is_small() { 33.0 } else { CONTROL_HEIGHT })
            .padded(10.0, 0.0)
            .filled(Tone::Clear, RADIUS)
            .on_press(action)
            .spoken(Role::MenuItem, label)
    };
    let open = |screen| Some(Action::Open(screen));
    let items = [
        item(Icon::Back, "Back to the table", "Esc", Some(Action::Back)),
        item(Icon::New, "New game", "F2", Some(Action::NewGame)),
        item(Icon::Deal, "Select deal", "F3", open(Screen::select_deal())),
        item(
            Icon::Restart,
            "Restart this deal",
            &format!("{COMMAND}+R"),
            has_moved.then_some(Action::Restart),
        ),
        item(Icon::Games, "Choose a game", "F6", open(Screen::Games(rules))),
        item(Icon::Statistics, "Statistics", "F4", open(Screen::Statistics(rules))),
        item(Icon::Themes, "Themes", "F7", open(Screen::themes())),
        item(Icon::Settings, "Settings", "F5", open(Screen::Settings)),
        item(Icon::Help, "How to play", "F1", open(Screen::Help(rules.variant()))),
        item(Icon::Quit, "Quit", &format!("{COMMAND}+Q"), Some(Action::Quit)),
    ];
    panel("Menu", 340.0, vec![column(1.0, items)], Vec::new())
}
