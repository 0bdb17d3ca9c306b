//! The bar over the table: the deal, its figures, and the everyday commands. In portrait the
//! commands are in a dock at the bottom, under the thumb.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Screen, View, figures,
    kit::{RADIUS, column, icon, icon_button, row, text},
    prompts,
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{action::Action, art::Icon, coach::Ask, viewport::Viewport},
    store::SideGameKind,
};

/// In a window this wide, the buttons have room for their names.
const WIDE: f32 = 1240.0;

struct Command {
    icon: Icon,
    label: &'static str,
    keys: &'static str,
    action: Option<Action>,
}

pub(super) fn build(view: &View, screen: Option<&Screen>) -> Widget {
    let is_wide = view.viewport.interface_size().x >= WIDE;
    let status = figures::build(view, is_wide).grow().height(Viewport::BAR_HEIGHT);
    let content = if view.viewport.is_portrait {
        vec![status]
    } else {
        let [left, right] = match view.pad() {
            Some(_) => prompts::build(view, screen, is_wide),
            None => ends(view, screen, is_wide),
        };
        vec![left, status, right]
    };
    let [left, top, right, _] = view.viewport.insets();
    let padding = UiRect::new(px(left + 6.0), px(right + 6.0), px(top), px(0));
    row(6.0, content).filled(Tone::Bar, 0.0).styled(|node| node.padding = padding)
}

/// A screen takes the dock's place, unless it is one that lies over a game that can go on.
pub(super) fn has_dock(view: &View, screen: Option<&Screen>) -> bool {
    view.viewport.is_portrait
        && !view.play.is_viewing()
        && (screen.is_none_or(Screen::is_over_table) || view.pad().is_some())
}

pub(super) fn dock(view: &View, screen: Option<&Screen>) -> Widget {
    let button = |Command { icon: shape, label, action, .. }| {
        let name = label.strip_prefix("Send ").map_or(label, |_| "Home");
        let content = column(2.0, [icon(shape, 22), text(name, Type::Small)]);
        let button = content.centred().grow().height(Viewport::DOCK_HEIGHT - 6.0);
        button.filled(Tone::Clear, RADIUS).on_press(action).spoken(Role::Button, label)
    };
    let mut buttons: Vec<Widget> = match view.pad() {
        Some(_) => prompts::build(view, screen, false).into(),
        None => commands(view, screen).into_iter().flatten().map(button).collect(),
    };
    if view.play.settings().left_handed {
        buttons.reverse();
    }
    let [left, _, right, bottom] = view.viewport.insets();
    let padding = UiRect::new(px(left + 6.0), px(right + 6.0), px(0), px(bottom));
    row(0.0, buttons)
        .height(Viewport::DOCK_HEIGHT + bottom)
        .centred()
        .filled(Tone::Bar, 0.0)
        .styled(|node| node.padding = padding)
        .pinned([px(0), auto(), px(0), px(0)])
}

/// Those about the game, and those about its moves.
fn commands(view: &View, screen: Option<&Screen>) -> [Vec<Command>; 2] {
    let play = &view.play;
    let command = |icon, label, keys, action| Command { icon, label, keys, action };
    let can_collect = play.game().collecting_step(play.clock()).is_ok() && !play.is_viewing();
    let mut game = vec![
        command(Icon::Menu, "Menu", "Esc", Some(Action::Open(Screen::Menu))),
        command(Icon::New, "New", "F2", Some(Action::NewGame)),
        command(Icon::Deal, "Select deal", "F3", Some(Action::Open(Screen::select_deal()))),
        command(Icon::Restart, "Restart", "Ctrl+R", play.has_moved().then_some(Action::Restart)),
    ];
    // The menu has the others too.
    if view.viewport.is_portrait || (view.is_narrow() && view.viewport.is_touch) {
        game.truncate(2);
    }
    let hint = (!play.board().is_won() && !play.is_viewing()).then_some(Action::Coach(Ask::Hint));
    // Stepping through a friend's game is watching it, which the invitation has to ask about.
    let can_redo = play.can_redo() && screen != Some(&Screen::Invitation);
    let mut moves = vec![
        command(Icon::Hint, "Hint", "H", hint),
        command(Icon::Undo, "Undo", "Ctrl+Z", play.can_undo().then_some(Action::Undo)),
        command(Icon::Redo, "Redo", "Ctrl+Y", can_redo.then_some(Action::Redo)),
        command(Icon::Home, "Send home", "Home", can_collect.then_some(Action::SendAllHome)),
    ];
    moves.drain(..usize::from(!play.settings().coach.hints));
    [game, moves]
}

fn ends(view: &View, screen: Option<&Screen>, is_wide: bool) -> [Widget; 2] {
    let button = |Command { icon, label, keys, action }, outer_edge| {
        let tooltip = match (view.shortcut(keys), is_wide) {
            (keys, true) => keys,
            (Some(keys), false) => Some(format!("{label} ({keys})")),
            (None, false) => Some(label.to_owned()),
        };
        let is_first_help = action == Some(Action::Coach(Ask::Hint)) && !view.play.is_assisted();
        let warning = if is_first_help { ": this deal then sets no record" } else { "" };
        let tooltip = tooltip.map(|tooltip| tooltip + warning);
        // Tooltips hang from the outer edge of their button, so that none leaves the window.
        let justify = if view.viewport.is_touch { JustifyContent::Center } else { outer_edge };
        icon_button(icon, label, action)
            .with(is_wide.then(|| text(label, Type::NoteBold)))
            .padded(if is_wide { 10.0 } else { 6.0 }, 0.0)
            .styled(|node| (node.column_gap, node.justify_content) = (px(6), justify))
            .controlled(|control| control.tooltip = tooltip)
    };
    let [game, moves] = commands(view, screen);
    [(game, JustifyContent::Start), (moves, JustifyContent::End)]
        .map(|(commands, edge)| row(0.0, commands.into_iter().map(|it| button(it, edge))))
}

pub(super) fn side_game_name(occasion: &SideGameKind) -> &'static str {
    match occasion {
        SideGameKind::Daily(_) => "Daily deal",
        SideGameKind::Shared => "Side game",
        SideGameKind::Branch => "Branch",
        SideGameKind::Race(_) => "Race",
    }
}
