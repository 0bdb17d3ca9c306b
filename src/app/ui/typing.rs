//! Gives keys, pastes and the pointer to the open screen's text field.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    screen::{TextEdit, TextField},
    stack::Screens,
    text_field::FieldLayout,
};
use crate::{
    app::{
        base::{
            capabilities::PlatformRequest,
            direction::Direction,
            edited_text::{Edit, Motion},
            viewport::Viewport,
        },
        input::{
            devices::{Device, Devices},
            dispatch::{AddInput, Handling, Priority},
            drag_area::{DragArea, DragStep},
            intent::Intent,
            mouse::DOUBLE_CLICK,
            shortcut::Shortcut,
        },
    },
    notation::link::read_link,
};

/// The second press of a double click is this near the first, in pixels of the interface.
const NEAR: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Screen, edit);
}

/// The last press in the field.
#[derive(Clone, Copy)]
struct Click {
    when: Duration,
    x: f32,
    is_double: bool,
}

fn edit(
    In(intent): In<Intent>,
    (mut screens, devices, mut commands): (ResMut<Screens>, Res<Devices>, Commands),
    (layout, viewport, time): (Res<FieldLayout>, Res<Viewport>, Res<Time<Real>>),
    mut last_click: Local<Option<Click>>,
) -> Handling {
    let Some(open) = screens.current_mut() else { return Handling::Pass };
    let screen = open.screen.clone();
    let Some(field) = screen.text_field() else { return Handling::Pass };
    let has_keys = open.focus.is_none() && devices.last == Device::Keyboard;
    let selected = field.text().selected_text();
    let edit = match intent {
        Intent::Drag(DragArea::TextField, step, at) => {
            let (x, now) = (at.x / viewport.unit, time.elapsed());
            follow_pointer(&mut last_click, step, (x, now), layout.place_at(x))
                .map(TextEdit::Change)
        }
        // With nothing selected, Ctrl+C copies the game's link, as it does anywhere.
        Intent::Shortcut(Shortcut::Command(key @ ('c' | 'x'))) if !selected.is_empty() => {
            commands.queue(PlatformRequest::Copy(selected));
            (key == 'x').then_some(TextEdit::Change(Edit::Delete(Motion::Left)))
        }
        _ => match key_edit(&intent, field, has_keys) {
            None => return Handling::Pass,
            edit => edit,
        },
    };
    if let Some(edit) = edit {
        // The focus returns to the main button, so that Enter accepts what was typed. A pad keeps
        // its place on the screen's own keys.
        open.focus.take_if(|_| devices.pad().is_none());
        if matches!(edit, TextEdit::Type(_) | TextEdit::Paste(_)) {
            open.scroll = 0.0;
        }
        commands.queue(field.edit(edit));
    }
    Handling::Done
}

/// `has_keys` says that the player is typing, and has not moved the focus since.
fn key_edit<'a>(intent: &'a Intent, field: &dyn TextField, has_keys: bool) -> Option<TextEdit<'a>> {
    let has_arrows = has_keys && !field.text().is_empty();
    Some(match *intent {
        Intent::Type(key) => TextEdit::Type(key),
        Intent::Select if has_keys && field.takes_spaces() => TextEdit::Type(' '),
        Intent::Paste(ref text) if read_link(text).is_err() => TextEdit::Paste(text),
        Intent::Erase => TextEdit::Change(Edit::Delete(Motion::Left)),
        Intent::Edit(edit) => TextEdit::Change(edit),
        Intent::Point(Direction::Left) if has_arrows => TextEdit::Change(Edit::Move(Motion::Left)),
        Intent::Point(Direction::Right) if has_arrows => {
            TextEdit::Change(Edit::Move(Motion::Right))
        }
        _ => return None,
    })
}

/// A press places the caret, a drag selects, and a double click selects a word.
fn follow_pointer(
    last: &mut Option<Click>,
    step: DragStep,
    (x, now): (f32, Duration),
    place: usize,
) -> Option<Edit> {
    let is_near = |click: &Click| (click.x - x).abs() <= NEAR;
    match step {
        DragStep::Press => {
            let is_double = last
                .is_some_and(|it| !it.is_double && is_near(&it) && now - it.when < DOUBLE_CLICK);
            *last = Some(Click { when: now, x, is_double });
            Some(if is_double { Edit::SelectWordAt(place) } else { Edit::Move(Motion::To(place)) })
        }
        // A hand that trembles in a double click keeps the word.
        DragStep::Move if last.is_some_and(|it| it.is_double && is_near(&it)) => None,
        DragStep::Move => Some(Edit::Select(Motion::To(place))),
        DragStep::Release => None,
    }
}
