//! The menu.

use accesskit::Role;

use super::Screen;
use crate::app::{
    action::Action,
    art::Icon,
    ui::{
        View,
        kit::{CONTROL_HEIGHT, RADIUS, block, body, column, icon, note, panel, row},
        widget::{Tone, Widget},
    },
};
use crate::store::{Day, Settings};

pub(super) fn build(view: &View) -> Widget {
    let rules = view.play.board().rules();
    let item = |shape, label: &str, keys: &str, action: Option<Action>| {
        let keys = view.shortcut(keys).filter(|_| !view.is_slim()).unwrap_or_default();
        let line = row(10.0, [icon(shape, 20).ink(Tone::Accent), body(label).grow()])
            .with((!keys.is_empty()).then(|| note(keys)));
        line.height(if view.is_small() { 33.0 } else { CONTROL_HEIGHT })
            .padded(10.0, 0.0)
            .filled(Tone::Clear, RADIUS)
            .on_press(action)
            .spoken(Role::MenuItem, label)
    };
    let is_browser = view.platform.is_browser;
    let help_key = if is_browser { "?" } else { "F1" };
    let open = |screen| Some(Action::Open(screen));
    let (settings, today) = (view.play.settings(), Day::today());
    let together = Action::Configure(Settings { together: !settings.together, ..settings.clone() });
    let back = if view.is_slim() { "Back" } else { "Back to the table" };
    let mut items = vec![
        item(Icon::Back, back, "Esc", Some(Action::Back)),
        item(Icon::New, "New game", "F2", Some(Action::NewGame)),
        item(Icon::Deal, "Select deal", "F3", open(Screen::select_deal())),
        item(Icon::Restart, "Restart", "Ctrl+R", view.play.has_moved().then_some(Action::Restart)),
        item(Icon::Games, "Choose a game", "F6", open(Screen::Games(rules))),
        item(Icon::Play, "Saved games", "", open(Screen::SavedGames)),
        item(Icon::Daily, "Daily deal", "", open(Screen::Daily(today))),
        item(Icon::Hint, "Coach", "", open(Screen::Coach)),
        item(Icon::Race, "Race", "", open(Screen::Race)),
        item(Icon::Share, "Share", "", open(Screen::Share)),
        item(
            if settings.together { Icon::Check } else { Icon::Together },
            "Play together",
            "",
            Some(together),
        )
        .switched(settings.together),
        item(Icon::Statistics, "Statistics", "F4", open(Screen::Statistics(rules))),
        item(Icon::Themes, "Themes", "F7", open(Screen::themes())),
        item(Icon::Settings, "Settings", "F5", open(Screen::Settings)),
        item(Icon::Help, "How to play", help_key, open(Screen::Help(rules))),
    ];
    let own = view.play.way_back();
    items.extend(view.play.side_game_kind().map(|_| item(Icon::Undo, "My game", "", Some(own))));
    items.extend((!is_browser).then(|| item(Icon::Quit, "Quit", "Ctrl+Q", Some(Action::Quit))));
    items.resize_with(items.len().next_multiple_of(2), || block().padded(10.0, 0.0));
    let lines = items.chunks(2).map(|pair| row(4.0, pair.iter().cloned().map(Widget::grow)));
    let about = settings.together.then(|| {
        note("Each gamepad, and the mouse with the keys, has a cursor of its own.")
            .padded(10.0, 4.0)
    });
    panel("Menu", 540.0, vec![column(1.0, lines).with(about)], Vec::new())
}
