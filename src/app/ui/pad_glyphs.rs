//! A gamepad's buttons, as they are printed on it.

use accesskit::Role;

use super::{
    kit::{icon, row, text},
    view::View,
    widget::{TextStyle, Tone, Widget},
};
use crate::{
    app::{base::art::icon::Icon, input::pad::brand::Brand},
    language::Words,
    store::{PadButton, PadCommand},
};

fn cap(content: Widget, name: &Words, is_round: bool) -> Widget {
    let cap = row(0.0, [content]).height(22.0).centred().spoken(Role::Label, name);
    if is_round {
        cap.width(22.0).filled(Tone::Text, 11.0)
    } else {
        cap.padded(5.0, 0.0).filled(Tone::Text, 6.0)
    }
}

fn lettered(name: &Words) -> Widget {
    let is_round = name.in_english().chars().count() == 1;
    cap(
        text(name, if is_round { TextStyle::NoteBold } else { TextStyle::SmallBold })
            .ink(Tone::Bar),
        name,
        is_round,
    )
}

pub fn button_glyph(brand: Brand, button: PadButton) -> Widget {
    let label = brand.label(button);
    let (shape, size) = match (brand, button) {
        (Brand::PlayStation, PadButton::South) => (Icon::Cross, 16),
        (Brand::PlayStation, PadButton::East) => (Icon::Circle, 16),
        (Brand::PlayStation, PadButton::West) => (Icon::Square, 16),
        (Brand::PlayStation, PadButton::North) => (Icon::Triangle, 16),
        (Brand::Xbox, PadButton::Start) => (Icon::Menu, 14),
        _ => return lettered(&label),
    };
    cap(icon(shape, size).ink(Tone::Bar), &label, true)
}

/// The button of a command on the pad that was used last, if the command has one.
pub fn pad_glyph(view: &View, command: PadCommand) -> Option<Widget> {
    let button = view.settings().pad_map(&view.devices.pad_model).button(command)?;
    Some(button_glyph(view.devices.brand, button))
}
