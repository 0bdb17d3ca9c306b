//! The gamepad's buttons, and changing them.

use accesskit::Role;

use super::Screen;
use crate::{
    app::{
        action::Action,
        input::{RemapReason, Remapping},
        ui::{
            View,
            kit::{
                body, button, buttons, column, main_button, note, panel, row, setting_row, text,
                toggle,
            },
            prompts,
            widget::{Tone, Type, Widget},
        },
    },
    store::{PadCommand, PadMap, PadModel, Settings},
};

fn name(command: PadCommand) -> &'static str {
    match command {
        PadCommand::Confirm => "Pick up, drop and confirm",
        PadCommand::Cancel => "Put back and cancel",
        PadCommand::BestMove => "Best move",
        PadCommand::ToCell => "To a free cell, or draw",
        PadCommand::Undo => "Undo",
        PadCommand::Redo => "Redo",
        PadCommand::ShowNeeded => "Light up the next cards",
        PadCommand::SendHome => "Send everything home",
        PadCommand::Hint => "Hint",
        PadCommand::Reach => "Hold to reach up a column",
        PadCommand::Menu => "Menu",
        PadCommand::Up => "Up",
        PadCommand::Down => "Down",
        PadCommand::Left => "Left",
        PadCommand::Right => "Right",
    }
}

pub(super) fn build(view: &View) -> Widget {
    let now = view.play.settings();
    let (model, brand) = (&view.devices.pad_model, view.devices.brand);
    let map = now.pad_map(model);
    let mapped = |map| Action::Configure(now.with_pad_map(model, map));
    let set_up = Action::Open(Screen::Remap(Remapping::set_up(model.clone())));
    let commands = PadCommand::ALL.map(|command| {
        let label = map.button(command).map_or("No button".to_owned(), |it| brand.label(it));
        let change = Action::Open(Screen::Remap(Remapping::one(model.clone(), map, command)));
        setting_row(name(command), prompts::glyph(view, command).unwrap_or_else(|| note(&label)))
            .on_press(if map.is_playable() { change } else { set_up.clone() })
            .spoken(Role::Button, format!("{}: {label}", name(command)))
    });
    let rumble = toggle(
        "Rumble",
        now.rumble,
        Action::Configure(Settings { rumble: !now.rumble, ..now.clone() }),
    );
    let (about, start_again) = match model {
        PadModel::Standard => (
            "The left stick always moves the cursor, and the right stick scrolls. While you reach up a column, up and down choose a shorter run or show a buried card.",
            button("Usual buttons", mapped(PadMap::default())),
        ),
        PadModel::Numbered(_) => (
            "The browser knows this gamepad's buttons only by number. What you choose here is kept for this gamepad alone.",
            button("Set up all buttons", set_up),
        ),
    };
    let swapped =
        map.button(PadCommand::Cancel).map(|it| mapped(map.with(PadCommand::Confirm, it)));
    panel(
        "Gamepad",
        480.0,
        vec![note(about).padded(10.0, 0.0), column(1.0, commands).with([rumble])],
        vec![buttons([start_again, button("Swap confirm and cancel", swapped)])],
    )
}

/// Asks for the button of one command. Every press on the pad is taken as the answer.
pub(super) fn remap(view: &View, remapping: &Remapping) -> Widget {
    let Remapping { draft, command, reason, .. } = *remapping;
    let way_out = |button, words: &str| {
        row(6.0, [prompts::button_glyph(view.devices.brand, button), note(words)])
    };
    let (title, words, way_out) = match reason {
        RemapReason::Chosen => (
            "Change a button",
            "If that button is in use, the two commands trade buttons.".to_owned(),
            draft.button(command).map(|it| way_out(it, "leaves it as it is")),
        ),
        RemapReason::Displaced => (
            "Change a button",
            "You gave its button to another command, and you cannot play without it.".to_owned(),
            None,
        ),
        RemapReason::SetUp(question) => (
            "Set up this gamepad",
            format!(
                "Step {question} of {}. The browser does not know which button is which.",
                PadCommand::ALL.len()
            ),
            draft
                .button(PadCommand::Confirm)
                .filter(|_| !command.is_essential())
                .map(|it| way_out(it, "skips this one")),
        ),
    };
    let question =
        [body("Press the button for"), text(name(command), Type::Title).ink(Tone::Accent)];
    let way_out = row(0.0, way_out).grow();
    panel(
        title,
        420.0,
        vec![column(2.0, question), note(words)],
        vec![buttons([way_out, main_button("Cancel", Action::Back)])],
    )
}
