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
    language::say,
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
            let label = map.button(command).map_or(say::gamepad_no_button(), |it| brand.label(it));
            let change = open(Remapping::one(model.clone(), map, command));
            setting_row(
                command_name(command),
                pad_glyph(view, command).unwrap_or_else(|| note(&label)),
            )
            .on_press(if map.is_playable() { change } else { set_up.clone() })
            .spoken(Role::Button, say::label_and_value(command_name(command), label))
        });
        let rumble = toggle(
            say::gamepad_rumble(),
            now.rumble,
            change_settings(Settings { rumble: !now.rumble, ..now.clone() }),
        );
        let (about, start_again) = match model {
            PadModel::Standard => (
                say::gamepad_standard_note(),
                button(say::gamepad_usual_buttons(), mapped(PadMap::default())),
            ),
            PadModel::Numbered(_) => {
                (say::gamepad_numbered_note(), button(say::gamepad_set_up_all_buttons(), set_up))
            }
        };
        let swapped =
            map.button(PadCommand::Cancel).map(|it| mapped(map.with(PadCommand::Confirm, it)));
        panel(
            say::gamepad(),
            480.0,
            vec![note(about).padded(10.0, 0.0), column(1.0, commands).with([rumble])],
            vec![buttons([start_again, button(say::gamepad_swap(), swapped)])],
        )
    }
}
