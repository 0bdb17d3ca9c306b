//! The bar over the table: the deal, its figures, and the everyday commands.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Screen, View,
    kit::{block, column, icon_button, row, text},
    prompts,
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{
        action::Action,
        art::Icon,
        clock,
        window::{Viewport, game_title},
    },
    rules::{Board, Runs},
};

/// In a window this wide, the buttons have room for their names.
const WIDE: f32 = 1180.0;
const LONGEST_RUN: usize = 13;

/// The name of the key that shortcuts are pressed with.
pub(super) const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub(super) fn build(view: &View, screen: Option<&Screen>) -> Widget {
    let is_wide = view.viewport.interface_size().x >= WIDE;
    let [left, right] = match view.devices.pad() {
        Some(_) => prompts::build(view, screen, is_wide),
        None => commands(view, is_wide),
    };
    row(6.0, [left, status(view).grow(), right])
        .height(Viewport::BAR_HEIGHT)
        .filled(Tone::Bar, 0.0)
        .padded(6.0, 0.0)
}

fn commands(view: &View, is_wide: bool) -> [Widget; 2] {
    let play = &view.play;
    let command = |shape, label: &str, keys: &str, action: Option<Action>| {
        let tooltip = if is_wide { keys.to_owned() } else { format!("{label} ({keys})") };
        let button =
            icon_button(shape, label, action).with(is_wide.then(|| text(label, Type::NoteBold)));
        let across = if is_wide { 10.0 } else { 6.0 };
        button
            .padded(across, 0.0)
            .styled(|node| node.column_gap = px(6))
            .controlled(|control| control.tooltip = Some(tooltip))
    };
    let shortcut = |key| format!("{COMMAND}+{key}");
    let has_moved = play.game().record().cursor > 0;
    let can_collect = play.board().home_moves().next().is_some();
    let left = [
        command(Icon::Menu, "Menu", "Esc", Some(Action::Open(Screen::Menu))),
        command(Icon::New, "New", "F2", Some(Action::NewGame)),
        command(Icon::Deal, "Select deal", "F3", Some(Action::Open(Screen::select_deal()))),
        command(Icon::Restart, "Restart", &shortcut('R'), has_moved.then_some(Action::Restart)),
    ];
    let right = [
        command(Icon::Undo, "Undo", &shortcut('Z'), play.can_undo().then_some(Action::Undo)),
        command(Icon::Redo, "Redo", &shortcut('Y'), play.can_redo().then_some(Action::Redo)),
        command(Icon::Home, "Send home", "Home", can_collect.then_some(Action::SendAllHome)),
    ];
    // Tooltips hang from the outer edge of their button, so that none leaves the window.
    let right =
        right.map(|button| button.styled(|node| node.justify_content = JustifyContent::End));
    let left =
        left.map(|button| button.styled(|node| node.justify_content = JustifyContent::Start));
    [row(0.0, left), row(0.0, right)]
}

fn status(view: &View) -> Widget {
    let play = &view.play;
    let (start, rules) = (&play.game().record().start, play.board().rules());
    let is_crowded =
        view.is_narrow() || (view.devices.pad().is_some() && game_title(start).len() > 17);
    let title = if is_crowded {
        let number = start.deal().map_or_else(|| "Board".to_owned(), |number| format!("#{number}"));
        figure(&rules.variant().to_string(), number, 0.0)
    } else {
        row(0.0, [text(game_title(start), Type::Large)]).padded(6.0, 0.0)
    };
    let mut figures = vec![title, figure("Moves", play.game().move_count().to_string(), 36.0)];
    if play.settings().show_timer {
        figures.push(figure("Time", clock::format(play.clock()), 40.0));
        figures.push(figure(
            "Best",
            play.tally(rules).best_time.map_or_else(|| "–".to_owned(), clock::format),
            36.0,
        ));
    }
    figures.extend(meter(play.board(), view.is_narrow()));
    row(if view.is_narrow() { 10.0 } else { 18.0 }, figures).centred()
}

fn captioned(caption: &str, value: Widget) -> Widget {
    column(0.0, [text(caption, Type::Small).ink(Tone::Quiet), value]).centred()
}

fn figure(caption: &str, value: String, least_width: f32) -> Widget {
    let label = format!("{caption}: {value}");
    captioned(caption, text(value, Type::BodyBold))
        .styled(|node| node.min_width = px(least_width))
        .spoken(Role::Label, label)
}

/// How many cards can move at once. The short marks are those that cannot go to an empty column.
fn meter(board: &Board, is_narrow: bool) -> Option<Widget> {
    let rooms = board
        .rules()
        .piles()
        .filter(|pile| pile.is_column())
        .map(|column| board.room(column).min(LONGEST_RUN));
    let (least, most) = (rooms.clone().min()?, rooms.max()?);
    let most = if board.is_won() { least } else { most };
    let marks = (0..LONGEST_RUN).map(|index| {
        let (tone, height) = match index {
            _ if index < least => (Tone::Accent, 12.0),
            _ if index < most => (Tone::Accent, 7.0),
            _ => (Tone::Line, 3.0),
        };
        block().width(3.0).height(height).filled(tone, 1.0)
    });
    let value = row(6.0, [text(most.to_string(), Type::BodyBold)])
        .with((!is_narrow).then(|| row(2.0, marks)));
    let label = format!("{most} cards can move together, or {least} to an empty column");
    let has_supermoves = board.rules().description().runs == Runs::Supermove;
    has_supermoves.then(|| captioned("Can move", value).spoken(Role::Label, label))
}
