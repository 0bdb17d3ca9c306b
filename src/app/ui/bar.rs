//! The bar over the table: the deal, its figures, and the everyday commands. In portrait the
//! commands are in a dock at the bottom, under the thumb.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Screen, View,
    kit::{RADIUS, block, column, icon, icon_button, row, text},
    prompts,
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{
        action::Action,
        art::Icon,
        coach::Ask,
        viewport::Viewport,
        window::{deal_title, game_title},
    },
    rules::{Board, Runs},
    store::Occasion,
    words::clock_face,
};

/// In a window this wide, the buttons have room for their names.
const WIDE: f32 = 1240.0;
const LONGEST_RUN: usize = 13;

struct Command {
    icon: Icon,
    label: &'static str,
    keys: &'static str,
    action: Option<Action>,
}

pub(super) fn build(view: &View, screen: Option<&Screen>) -> Widget {
    let is_wide = view.viewport.interface_size().x >= WIDE;
    let status = status(view).grow().height(Viewport::BAR_HEIGHT);
    let content = if view.viewport.is_portrait {
        vec![status]
    } else {
        let [left, right] = match view.pad() {
            Some(_) => prompts::build(view, screen, is_wide),
            None => ends(view, is_wide),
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
        None => commands(view).into_iter().flatten().map(button).collect(),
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
fn commands(view: &View) -> [Vec<Command>; 2] {
    let play = &view.play;
    let command = |icon, label, keys, action| Command { icon, label, keys, action };
    let can_collect = play.board().home_moves().next().is_some() && !play.is_viewing();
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
    let mut moves = vec![
        command(Icon::Hint, "Hint", "H", hint),
        command(Icon::Undo, "Undo", "Ctrl+Z", play.can_undo().then_some(Action::Undo)),
        command(Icon::Redo, "Redo", "Ctrl+Y", play.can_redo().then_some(Action::Redo)),
        command(Icon::Home, "Send home", "Home", can_collect.then_some(Action::SendAllHome)),
    ];
    moves.drain(..usize::from(!play.settings().coach.hints));
    [game, moves]
}

fn ends(view: &View, is_wide: bool) -> [Widget; 2] {
    let button = |Command { icon, label, keys, action }, outer_edge| {
        let tooltip = match (view.shortcut(keys), is_wide) {
            (keys, true) => keys,
            (Some(keys), false) => Some(format!("{label} ({keys})")),
            (None, false) => Some(label.to_owned()),
        };
        // Tooltips hang from the outer edge of their button, so that none leaves the window.
        let justify = if view.viewport.is_touch { JustifyContent::Center } else { outer_edge };
        icon_button(icon, label, action)
            .with(is_wide.then(|| text(label, Type::NoteBold)))
            .padded(if is_wide { 10.0 } else { 6.0 }, 0.0)
            .styled(|node| (node.column_gap, node.justify_content) = (px(6), justify))
            .controlled(|control| control.tooltip = tooltip)
    };
    let [game, moves] = commands(view);
    [(game, JustifyContent::Start), (moves, JustifyContent::End)]
        .map(|(commands, edge)| row(0.0, commands.into_iter().map(|it| button(it, edge))))
}

fn status(view: &View) -> Widget {
    let play = &view.play;
    let (start, rules) = (&play.game().record().start, play.board().rules());
    let is_crowded = view.is_narrow() || (view.pad().is_some() && game_title(start).len() > 17);
    let occasion = match play.occasion() {
        _ if play.is_viewing() => Some("Review"),
        occasion => occasion.map(occasion_name),
    };
    let title = if is_crowded || occasion.is_some() {
        let number = deal_title(start);
        figure(&occasion.map_or_else(|| rules.variant().to_string(), str::to_owned), number, 0.0)
    } else {
        row(0.0, [text(game_title(start), Type::Large)]).padded(6.0, 0.0)
    };
    let mut figures = vec![title, figure("Moves", play.game().move_count().to_string(), 36.0)];
    if play.settings().show_timer {
        figures.push(figure("Time", clock_face(play.clock()), 40.0));
    }
    if play.settings().show_timer && view.viewport.interface_size().x >= 700.0 {
        figures.push(figure(
            "Best",
            play.tally(rules).best_time.map_or_else(|| "–".to_owned(), clock_face),
            36.0,
        ));
    }
    figures.extend(meter(play.board(), view.is_narrow()));
    let figures = row(if view.is_narrow() { 10.0 } else { 18.0 }, figures).centred();
    let spread = if view.is_slim() { JustifyContent::SpaceAround } else { JustifyContent::Center };
    figures.styled(|node| node.justify_content = spread)
}

pub(super) fn occasion_name(occasion: &Occasion) -> &'static str {
    match occasion {
        Occasion::Daily(_) => "Daily deal",
        Occasion::Shared => "Side game",
        Occasion::Branch => "Branch",
        Occasion::Race(_) => "Race",
    }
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
