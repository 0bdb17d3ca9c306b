//! The gamepad's buttons, and changing them.

use accesskit::Role;

use super::Screen;
use crate::{
    app::{
        action::Action,
        ui::{
            View,
            kit::{
                body, button, buttons, column, main_button, note, panel, row, setting_row, toggle,
            },
            prompts,
            widget::Widget,
        },
    },
    store::{PadCommand, PadMap, Settings},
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
    }
}

pub(super) fn build(view: &View) -> Widget {
    let now = view.play.settings();
    let (map, brand) = (now.pad_buttons, view.devices.brand);
    let mapped = |pad_buttons| Action::Configure(Settings { pad_buttons, ..now.clone() });
    let commands = PadCommand::ALL.map(|command| {
        setting_row(name(command), prompts::glyph(view, command))
            .on_press(Action::Open(Screen::Remap(command)))
            .spoken(
                Role::Button,
                format!("{}: {}", name(command), brand.label(map.button(command))),
            )
    });
    let rumble = toggle(
        "Rumble",
        now.rumble,
        Action::Configure(Settings { rumble: !now.rumble, ..now.clone() }),
    );
    let fixed = note(
        "The D-pad and the left stick move the cursor, and the right stick scrolls. With a trigger held, up and down choose a shorter run or show a buried card. Select shows a hint, and Start opens the menu.",
    );
    let footer = buttons([
        button("Usual buttons", mapped(PadMap::default())),
        button(
            "Swap confirm and cancel",
            mapped(map.with(PadCommand::Confirm, map.button(PadCommand::Cancel))),
        ),
    ]);
    panel(
        "Gamepad",
        480.0,
        vec![fixed.padded(10.0, 0.0), column(1.0, commands).with([rumble])],
        vec![footer],
    )
}

/// Every button that can be mapped is taken as the answer, so the way out is one that cannot be.
pub(super) fn remap(view: &View, command: PadCommand) -> Widget {
    let words = body(
        "Press a face button, a shoulder button or a stick. The command that has it now gets this one's old button.",
    );
    let way_out = row(6.0, [prompts::start(view.devices.brand), note("leaves it as it is")]).grow();
    panel(
        name(command),
        400.0,
        vec![words],
        vec![buttons([way_out, main_button("Cancel", Action::Back)])],
    )
}
