//! A gamepad's buttons as they are printed on it, and what each does now.

use accesskit::Role;

use super::{
    Screen, View,
    kit::{icon, row, text},
    widget::{Tone, Type, Widget},
};
use crate::{
    app::{art::Icon, input::Brand},
    store::{PadButton, PadCommand},
};

fn cap(content: Widget, name: &str, is_round: bool) -> Widget {
    let cap = row(0.0, [content]).height(22.0).centred().spoken(Role::Label, name);
    if is_round {
        cap.width(22.0).filled(Tone::Text, 11.0)
    } else {
        cap.padded(5.0, 0.0).filled(Tone::Text, 6.0)
    }
}

fn lettered(name: &str) -> Widget {
    let is_round = name.chars().count() == 1;
    cap(
        text(name, if is_round { Type::NoteBold } else { Type::SmallBold }).ink(Tone::Bar),
        name,
        is_round,
    )
}

pub(super) fn button_glyph(brand: Brand, button: PadButton) -> Widget {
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
pub(super) fn glyph(view: &View, command: PadCommand) -> Option<Widget> {
    let button = view.play.settings().pad_map(&view.devices.pad_model).button(command)?;
    Some(button_glyph(view.devices.brand, button))
}

/// The prompts for each end of the bar, where they stand in for the mouse's buttons.
pub(super) fn build(view: &View, screen: Option<&Screen>, is_wide: bool) -> [Widget; 2] {
    use PadCommand::{BestMove, Cancel, Confirm, Hint, Menu, Reach, Redo, SendHome, ToCell, Undo};
    let prompt =
        |command, words: &str| Some(row(5.0, [glyph(view, command)?, text(words, Type::NoteBold)]));
    let prompt_if = |is_shown: bool, command, words| prompt(command, words).filter(|_| is_shown);
    let board = view.play.board();
    let left: Vec<Option<Widget>> = match screen {
        // Every button is an answer here, and the screen says what it does.
        Some(Screen::Remap(_)) => Vec::new(),
        Some(screen) => vec![
            prompt(Confirm, "Select"),
            prompt(Cancel, "Back").or_else(|| prompt(Menu, "Back")),
            prompt_if(matches!(screen, Screen::SelectDeal { .. }), BestMove, "Erase"),
        ],
        None if board.is_won() => vec![prompt(Confirm, "Go on")],
        None if view.hand.held.is_some() => vec![
            prompt(Confirm, "Drop"),
            prompt(Cancel, "Put back"),
            prompt_if(is_wide, Reach, "↑↓ Length"),
        ],
        None => vec![
            prompt(Confirm, if is_wide { "Pick up" } else { "Take" }),
            prompt(BestMove, if is_wide { "Best move" } else { "Best" }),
            prompt_if(board.rules().draw() > 0, ToCell, "Draw"),
            prompt_if(
                board.rules().cells() > 0,
                ToCell,
                if is_wide { "To a cell" } else { "Cell" },
            ),
            prompt_if(is_wide, Reach, "↑↓ Look"),
        ],
    };
    let is_at_table = screen.is_none_or(Screen::is_over_table);
    let offers_hint = view.play.settings().coach.hints && !view.play.can_redo() && !board.is_won();
    let can_send_home = board.home_moves().next().is_some();
    let right = [
        prompt_if(is_at_table && is_wide && can_send_home, SendHome, "Send home"),
        prompt_if(is_at_table && !view.is_narrow(), Undo, "Undo"),
        prompt_if(is_at_table && is_wide && !offers_hint, Redo, "Redo"),
        prompt_if(is_at_table && is_wide && offers_hint, Hint, "Hint"),
        prompt_if(is_at_table, Menu, "Menu"),
    ];
    let gap = if is_wide { 14.0 } else { 8.0 };
    // Both ends keep their width as the prompts change, so that the figures between them stand still.
    let widths = if is_wide {
        [400.0, 370.0]
    } else if view.is_narrow() {
        [190.0, 100.0]
    } else {
        [220.0, 180.0]
    };
    let right = row(gap, right.into_iter().flatten())
        .styled(|node| node.justify_content = bevy::ui::JustifyContent::End);
    [
        row(gap, left.into_iter().flatten()).width(widths[0]).padded(6.0, 0.0),
        right.width(widths[1]).padded(6.0, 0.0),
    ]
}
