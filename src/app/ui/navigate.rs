//! Gives the player's input to the open screen, and runs the action of a pressed control.

use bevy::prelude::*;

use super::{
    notices::failure_in_screen,
    overlay::build_overlay,
    presentation::Presentation,
    screen::Screen,
    stack::{OpenScreen, Screens, back},
    view::View,
    widget::{Control, Widget},
};
use crate::app::{
    base::{action::Action, direction::Direction},
    input::{
        control_id::{ControlId, UiLayer},
        dispatch::{AddInput, Handling, Priority},
        intent::{Intent, TabTo},
        shortcut::Shortcut,
    },
};

/// How far an arrow key scrolls where there is no control to go to.
const LINE: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Screen, navigate);
}

/// The index of the control that has the focus.
pub fn focus_of(open: &OpenScreen, page: &Widget) -> Option<usize> {
    let (controls, reachable) = (page.controls(), page.focus_rows().concat());
    let chosen = open.focus.filter(|index| reachable.contains(index));
    let default = reachable.iter().copied().find(|&index| controls[index].is_default);
    let pressable = reachable.iter().copied().find(|&index| !controls[index].is_figure);
    chosen.or(default).or(pressable).or(reachable.first().copied())
}

/// The widgets of an open screen.
pub fn page_of(open: &OpenScreen, view: &View) -> Widget {
    let mut page = open.screen.build(view).with(failure_in_screen(view)).fitted_to(view.viewport);
    page.focus_figures();
    page
}

fn navigate(In(intent): In<Intent>, world: &mut World) -> Handling {
    let (view, screens) = (View::new(world), world.resource::<Screens>());
    let action = match (&intent, screens.current()) {
        (&Intent::Press(ControlId { layer: UiLayer::Table, index, .. }), _) => {
            build_overlay(&view).controls().get(index).and_then(|control| control.press.clone())
        }
        (Intent::Press(control) | Intent::Slide(control, _), _)
            if control.layer != UiLayer::Screen(screens.generation) =>
        {
            None
        }
        (_, None) => return Handling::Pass,
        (_, Some(open)) if passes_through(&intent, &*open.screen) => return Handling::Pass,
        (_, Some(open)) => {
            let page = page_of(open, &view);
            world.resource_mut::<Screens>().current_mut().and_then(|open| act(open, &page, &intent))
        }
    };
    if let Some(action) = action {
        action.apply(world);
    }
    Handling::Done
}

/// Whether an intent is for the features, and not for this screen.
fn passes_through(intent: &Intent, screen: &dyn Screen) -> bool {
    let presentation = screen.presentation();
    match intent {
        _ if presentation == Presentation::Split => true,
        Intent::Shortcut(Shortcut::SendHome) => false,
        Intent::Shortcut(Shortcut::Hint) => presentation == Presentation::LowResult,
        Intent::Shortcut(Shortcut::Undo | Shortcut::Redo | Shortcut::Restart) => {
            presentation.is_result() || presentation == Presentation::Replay
        }
        Intent::Shortcut(_) | Intent::Paste(_) | Intent::File(_) | Intent::RawButton(_) => true,
        _ => false,
    }
}

fn act(open: &mut OpenScreen, page: &Widget, intent: &Intent) -> Option<Action> {
    let (controls, rows) = (page.controls(), page.focus_rows());
    let focus = focus_of(open, page);
    let focused: Option<&Control> = focus.map(|index| controls[index]);
    match *intent {
        Intent::Press(ControlId { index, .. }) => {
            let control = controls.get(index)?;
            // A value's arrows and segments follow it in the list.
            let whole = controls[..=index].iter().rposition(|it| !it.is_part);
            open.focus = whole.filter(|&it| controls[it].adjust.is_some()).or(open.focus);
            control.press.clone()
        }
        Intent::Slide(ControlId { index, .. }, share) => {
            let slide = controls.get(index)?.slide.as_ref()?;
            open.focus = Some(index);
            Some(slide(share))
        }
        Intent::Select | Intent::Confirm => {
            open.focus = focus;
            focused?.press.clone()
        }
        Intent::Cancel => Some(back()),
        Intent::Scroll(distance) => {
            open.scroll += distance;
            None
        }
        Intent::Tab(to) => {
            let order = rows.concat();
            let place = order.iter().position(|&index| Some(index) == focus)?;
            move_focus(
                open,
                order[(place + if to == TabTo::Next { 1 } else { order.len() - 1 }) % order.len()],
            )
        }
        Intent::Point(direction) => {
            match (direction, focused.and_then(|control| control.adjust.clone())) {
                (Direction::Left, Some([less, _])) => move_focus(open, focus?).or(less),
                (Direction::Right, Some([_, more])) => move_focus(open, focus?).or(more),
                _ => step(open, page, focus, direction),
            }
        }
        // The scrollbar and the text field have handlers of their own.
        Intent::Drag(..) | Intent::Edit(_) | Intent::Erase | Intent::Type(_) | Intent::Paste(_) => {
            None
        }
        // These are for a table, which gets no input while a screen is open.
        Intent::Any
        | Intent::ToCell
        | Intent::Hold(_)
        | Intent::LetGo
        | Intent::Table(..)
        | Intent::Shortcut(_)
        | Intent::File(_)
        | Intent::RawButton(_) => None,
    }
}

fn move_focus(open: &mut OpenScreen, index: usize) -> Option<Action> {
    (open.focus, open.seeks_focus) = (Some(index), true);
    None
}

fn step(
    open: &mut OpenScreen,
    page: &Widget,
    focus: Option<usize>,
    direction: Direction,
) -> Option<Action> {
    let place = |(line, row): (usize, &Vec<usize>)| {
        Some((line, row.iter().position(|&index| Some(index) == focus)?))
    };
    let rows = page.focus_rows();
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
            let whole_rows = page.control_rows();
            let (line, across) = whole_rows.iter().enumerate().find_map(place)?;
            next[(2 * across + 1) * next.len() / (2 * whole_rows[line].len())]
        }
    };
    move_focus(open, index)
}
