//! The screen that asks for a button, and takes every press on the pad as the answer.

use bevy::prelude::*;

use super::remapping::{Answer, RemapReason, Remapping, command_name};
use crate::{
    app::{
        base::{
            frame::{AddToStage, FollowUp},
            player::{Player, change_settings},
        },
        input::{
            devices::Devices,
            dispatch::{AddInput, Handling, Priority},
            intent::{Intent, RawButton},
        },
        ui::{
            kit::{body, buttons, column, main_button, note, panel, row, text},
            pad_glyphs::button_glyph,
            screen::Screen,
            stack::{Screens, back, open},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    store::PadCommand,
};

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Last, take_answer).add_to(FollowUp::Features, tell_devices);
}

fn tell_devices(screens: Res<Screens>, mut devices: ResMut<Devices>) {
    devices.remapped_model = screens.top::<Remapping>().map(|remapping| remapping.model.clone());
}

/// The first press on a pad that has no buttons yet starts its set-up.
fn take_answer(
    In(intent): In<Intent>,
    (screens, player): (Res<Screens>, Res<Player>),
    mut commands: Commands,
) -> Handling {
    let Intent::RawButton(RawButton { model, button, held }) = intent else {
        return Handling::Pass;
    };
    let Some(remapping) = screens.top::<Remapping>().filter(|it| it.model == model) else {
        commands.queue(open(Remapping::set_up(model)));
        return Handling::Done;
    };
    // Some pads report one press both as a button and as an axis.
    let is_echo = held.iter().any(|&other| other != button && remapping.has_chosen(other));
    match remapping.clone().answer(button) {
        _ if is_echo => {}
        Answer::Refused => {}
        Answer::Next(next) => commands.queue(open(next)),
        Answer::Finished(map) => commands
            .queue(change_settings(player.settings().with_pad_map(&model, map)).then(back())),
    }
    Handling::Done
}

impl Screen for Remapping {
    fn build(&self, view: &View) -> Widget {
        let Self { draft, command, reason, .. } = *self;
        let way_out = |button, words: Words| {
            row(6.0, [button_glyph(view.devices.brand, button), note(words)])
        };
        let (title, words, way_out) = match reason {
            RemapReason::Chosen => (
                say::gamepad_change_a_button(),
                say::gamepad_trade_note(),
                draft.button(command).map(|it| way_out(it, say::gamepad_leaves_it())),
            ),
            RemapReason::Displaced => {
                (say::gamepad_change_a_button(), say::gamepad_displaced(), None)
            }
            RemapReason::SetUp(question) => (
                say::gamepad_set_up(),
                say::gamepad_set_up_step(question, PadCommand::ALL.len()),
                draft
                    .button(PadCommand::Confirm)
                    .filter(|_| !command.is_essential())
                    .map(|it| way_out(it, say::gamepad_skips())),
            ),
        };
        let question = [
            body(say::gamepad_press_the_button_for()),
            text(command_name(command), TextStyle::Title).ink(Tone::Accent),
        ];
        let way_out = row(0.0, way_out).grow();
        panel(
            title,
            420.0,
            vec![column(2.0, question), note(words)],
            vec![buttons([way_out, main_button(say::gamepad_cancel(), back())])],
        )
    }
}
