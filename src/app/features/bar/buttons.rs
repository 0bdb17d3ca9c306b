//! Lays out the bar and its buttons. In portrait the buttons are in a dock at the bottom, under the
//! thumb.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    figures::{bar_figures, figures_growth},
    prompts::{pad_prompts, prompts_growth},
};
use crate::{
    app::{
        base::viewport::Viewport,
        features::shared::slots::{GameButtons, MenuItem, MoveButtons},
        ui::{
            kit::{RADIUS, block, column, icon, icon_button, row, text},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::say,
};

/// The room that the figures need before any button shows its name.
const FIGURES: f32 = 450.0;
/// The room that both ends take in English, when all their buttons show their names.
const NAMED_ENDS: f32 = 790.0;

/// Which buttons at one end of the bar show their names.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    All,
    FirstTwo,
    None,
}

pub fn bar(view: &View) -> Widget {
    let (ends, room) = if view.viewport.is_portrait {
        (None, 0.0)
    } else {
        let (ends, room) = fitting_ends(view);
        (Some(ends), room)
    };
    let status = bar_figures(view, view.viewport.interface_size().x - room)
        .grow()
        .height(Viewport::BAR_HEIGHT);
    let content = match ends {
        Some([left, right]) => vec![left, status, right],
        None => vec![status],
    };
    let [left, top, right, _] = view.viewport.insets();
    let padding = UiRect::new(px(left + 6.0), px(right + 6.0), px(top), px(0));
    row(6.0, content).filled(Tone::Bar, 0.0).styled(|node| node.padding = padding)
}

/// The row of buttons at the bottom in portrait. In other layouts it is an empty widget.
pub fn dock(view: &View) -> Widget {
    if !view.has_dock() {
        return block();
    }
    let button = |MenuItem { icon: shape, label, short_label, action, .. }| {
        let name = short_label.unwrap_or_else(|| label.clone());
        let content = column(2.0, [icon(shape, 22), text(name, TextStyle::Small)]);
        let button = content.centred().grow().height(Viewport::DOCK_HEIGHT - 6.0);
        button.filled(Tone::Clear, RADIUS).on_press(action).spoken(Role::Button, label)
    };
    let mut buttons: Vec<Widget> = match view.pad() {
        Some(_) => pad_prompts(view, false).into(),
        None => commands(view).into_iter().flatten().map(button).collect(),
    };
    // Equal shares may be too narrow for a translation, so there each button starts from its own width.
    if view.pad().is_none() && buttons.iter().any(|button| view.growth_of(button) > 0.0) {
        buttons.iter_mut().for_each(|button| button.node.flex_basis = auto());
    }
    if view.settings().left_handed {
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

/// The commands about the game, and those about its moves.
fn commands(view: &View) -> [Vec<MenuItem>; 2] {
    let mut game = view.items(GameButtons);
    // A small window shows only two buttons. The menu has the rest.
    if view.viewport.is_portrait || (view.is_narrow() && view.viewport.is_touch) {
        game.truncate(2);
    }
    [game, view.items(MoveButtons)]
}

/// The two ends of the bar with as many names as fit, and the room that they take.
fn fitting_ends(view: &View) -> ([Widget; 2], f32) {
    let spare = view.viewport.interface_size().x - FIGURES - figures_growth(view);
    let grown = |ends: [Widget; 2], room: f32| {
        let growth: f32 = ends.iter().map(|end| view.growth_of(end)).sum();
        (ends, room + growth)
    };
    if view.pad().is_some() {
        // A pad's prompts come and go, so all that may be among them count.
        return match NAMED_ENDS + prompts_growth(view) <= spare {
            true => grown(pad_prompts(view, true), NAMED_ENDS),
            false => grown(pad_prompts(view, false), if view.is_narrow() { 300.0 } else { 410.0 }),
        };
    }
    let choices = [
        ([Names::All; 2], NAMED_ENDS),
        ([Names::FirstTwo, Names::All], 620.0),
        ([Names::FirstTwo; 2], 490.0),
    ];
    choices
        .into_iter()
        .filter(|choice| choice.1 <= spare)
        .map(|(names, room)| grown(ends(view, names), room))
        .find(|named| named.1 <= spare)
        .unwrap_or_else(|| (ends(view, [Names::None; 2]), 300.0))
}

fn ends(view: &View, names: [Names; 2]) -> [Widget; 2] {
    let button = |MenuItem { icon, label, shortcut, action, warning, .. }, is_named: bool| {
        let with_keys = match shortcut.and_then(|it| view.shortcut(it)) {
            Some(keys) => say::bar_with_keys(&label, keys),
            None => label.clone(),
        };
        let explanation = match warning {
            Some(warning) => say::label_and_value(with_keys, warning),
            None => with_keys,
        };
        icon_button(icon, &label, action)
            .with(is_named.then(|| text(label, TextStyle::NoteBold)))
            .padded(if is_named { 10.0 } else { 6.0 }, 0.0)
            .styled(|node| node.column_gap = px(6))
            .explained(explanation)
    };
    let ([left, right], end) = (commands(view), |items: Vec<MenuItem>, names| {
        let is_named = |place| names == Names::All || (names == Names::FirstTwo && place < 2);
        row(0.0, items.into_iter().enumerate().map(|(place, it)| button(it, is_named(place))))
    });
    [end(left, names[0]), end(right, names[1])]
}
