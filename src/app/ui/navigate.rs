//! Gives the player's input to the open screen, and turns a pressed control into its action.

use bevy::prelude::*;

use super::{
    ControlId, Screen, Screens, View,
    controls::Layer,
    overlay, screens,
    stack::Open,
    widget::{Control, Widget},
};
use crate::app::{
    action::Action,
    input::{Stage, TakeTurn, Turn},
    layout::Direction,
    review::Order,
};

/// How far an arrow key scrolls where there is no control to go to.
const LINE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(TakeTurn, navigate.in_set(Stage::Navigate));
}

/// The index of the control that has the focus.
pub(super) fn focus_of(open: &Open, page: &Widget) -> Option<usize> {
    let (controls, reachable) = (page.controls(), page.focus_rows().concat());
    let chosen = open.focus.filter(|index| reachable.contains(index));
    let default = reachable.iter().copied().find(|&index| controls[index].is_default);
    chosen.or(default).or(reachable.first().copied())
}

fn navigate(mut turn: ResMut<Turn>, mut screens: ResMut<Screens>, view: View) {
    let Some(action) = turn.action.take() else { return };
    let generation = screens.generation;
    turn.action = match (action, screens.current_mut()) {
        (Action::Press(ControlId { layer: Layer::Table, index, .. }), open) => {
            overlay::build(&view, open.map(|open| &open.screen))
                .controls()
                .get(index)
                .and_then(|control| control.press.clone())
        }
        (Action::Press(control) | Action::Scrub(control, _), _)
            if control.layer != Layer::Screen(generation) =>
        {
            None
        }
        (action, Some(open)) => {
            let page = screens::build(&view, open);
            act(open, &page, action).and_then(|action| screens::edit(&open.screen, action))
        }
        (action, None) => Some(action),
    };
}

fn act(open: &mut Open, page: &Widget, action: Action) -> Option<Action> {
    let (controls, rows) = (page.controls(), page.focus_rows());
    let focus = focus_of(open, page);
    let focused: Option<&Control> = focus.map(|index| controls[index]);
    let is_over_table = open.screen.is_over_table() || open.screen == Screen::Review;
    match action {
        Action::Press(ControlId { index, .. }) => {
            let control = controls.get(index)?;
            if control.adjust.is_some() {
                open.focus = Some(index);
            }
            control.press.clone()
        }
        Action::Scrub(ControlId { index, .. }, share) => {
            let last = controls.get(index)?.slides_to?;
            open.focus = Some(index);
            Some(Action::Review(Order::Seek((share * (last + 1) as f32).min(last as f32) as usize)))
        }
        Action::Select | Action::Confirm => {
            open.focus = focus;
            focused?.press.clone()
        }
        Action::Cancel => Some(Action::Back),
        Action::Scroll(distance) => {
            open.scroll += distance;
            None
        }
        Action::Tab(is_forward) => {
            let order = rows.concat();
            let place = order.iter().position(|&index| Some(index) == focus)?;
            move_focus(
                open,
                order[(place + if is_forward { 1 } else { order.len() - 1 }) % order.len()],
            )
        }
        Action::Point(direction) => {
            match (direction, focused.and_then(|control| control.adjust.clone())) {
                (Direction::Left, Some([less, _])) => move_focus(open, focus?).or(less),
                (Direction::Right, Some([_, more])) => move_focus(open, focus?).or(more),
                _ => step(open, &rows, focus, direction),
            }
        }
        Action::Erase => Some(action),
        // Enter deals a number that was typed, wherever the focus had been.
        Action::Type(_) | Action::Paste(_) => {
            open.focus = open.focus.filter(|_| !matches!(open.screen, Screen::SelectDeal { .. }));
            Some(action)
        }
        Action::Undo | Action::Redo | Action::Restart | Action::Coach(_) => {
            is_over_table.then_some(action)
        }
        Action::NewGame
        | Action::Deal(_)
        | Action::Review(_)
        | Action::Side(_)
        | Action::Share(_)
        | Action::Open(_)
        | Action::Back
        | Action::Configure(_)
        | Action::Remap(..)
        | Action::Install(_)
        | Action::Receive(_)
        | Action::Wear(_)
        | Action::Quit => Some(action),
        _ => None,
    }
}

fn move_focus(open: &mut Open, index: usize) -> Option<Action> {
    (open.focus, open.seeks_focus) = (Some(index), true);
    None
}

fn step(
    open: &mut Open,
    rows: &[Vec<usize>],
    focus: Option<usize>,
    direction: Direction,
) -> Option<Action> {
    let place = |(line, row): (usize, &Vec<usize>)| {
        Some((line, row.iter().position(|&index| Some(index) == focus)?))
    };
    let (line, across) = rows.iter().enumerate().find_map(place)?;
    let (row, is_down) = (&rows[line], direction == Direction::Down);
    let index = match direction {
        Direction::Left => row[(across + row.len() - 1) % row.len()],
        Direction::Right => row[(across + 1) % row.len()],
        Direction::Up | Direction::Down if rows.len() == 1 => {
            open.scroll += if is_down { LINE } else { -LINE };
            return None;
        }
        Direction::Up | Direction::Down => {
            let next = &rows[(line + if is_down { 1 } else { rows.len() - 1 }) % rows.len()];
            next[(2 * across + 1) * next.len() / (2 * row.len())]
        }
    };
    move_focus(open, index)
}
