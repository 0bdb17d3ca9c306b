//! The screen that lists a gamepad's buttons.

use accesskit::Role;
use bevy::prelude::*;

use super::remapping::{Remapping, command_name};
use crate::{
    app::{
        base::player::change_settings,
        ui::{
            kit::{button, buttons, column, note, panel, setting_row, toggle},
            pad_glyphs::pad_glyph,
            screen::Screen,
            stack::open,
            view::View,
            widget::Widget,
        },
    },
    store::{PadCommand, PadMap, PadModel, Settings},
};

#[derive(Debug)]
pub struct GamepadScreen;

impl Screen for GamepadScreen {
    fn build(&self, view: &View) -> Widget {
        let now = view.settings();
        let (model, brand) = (&view.devices.pad_model, view.devices.brand);
        let map = now.pad_map(model);
        let mapped = |map| change_settings(now.with_pad_map(model, map));
        let set_up = open(Remapping::set_up(model.clone()));
        let commands = PadCommand::ALL.map(|command| {
            let label = map.button(command).map_or("No button".to_owned(), |it| brand.label(it));
            let change = open(Remapping::one(model.clone(), map, command));
            setting_row(
                command_name(command),
                pad_glyph(view, command).unwrap_or_else(|| note(&label)),
            )
            .on_press(if map.is_playable() { change } else { set_up.clone() })
            .spoken(Role::Button, format!("{}: {label}", command_name(command)))
        });
        let rumble = toggle(
            "Rumble",
            now.rumble,
            change_settings(Settings { rumble: !now.rumble, ..now.clone() }),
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
}
