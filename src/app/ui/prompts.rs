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

pub(super) fn lettered(name: &str) -> Widget {
    let is_round = name.chars().count() == 1;
    cap(
        text(name, if is_round { Type::NoteBold } else { Type::SmallBold }).ink(Tone::Bar),
        name,
        is_round,
    )
}

pub(super) fn start(brand: Brand) -> Widget {
    match brand {
        Brand::Xbox => cap(icon(Icon::Menu, 14).ink(Tone::Bar), brand.start(), true),
        _ => lettered(brand.start()),
    }
}

pub(super) fn select(brand: Brand) -> Widget {
    lettered(brand.select())
}

pub(super) fn glyph(view: &View, command: PadCommand) -> Widget {
    let (brand, button) = (view.devices.brand, view.play.settings().pad_buttons.button(command));
    let shape = match (brand, button) {
        (Brand::PlayStation, PadButton::South) => Icon::Cross,
        (Brand::PlayStation, PadButton::East) => Icon::Circle,
        (Brand::PlayStation, PadButton::West) => Icon::Square,
        (Brand::PlayStation, PadButton::North) => Icon::Triangle,
        _ => return lettered(brand.label(button)),
    };
    cap(icon(shape, 16).ink(Tone::Bar), brand.label(button), true)
}

/// The prompts for each end of the bar, where they stand in for the mouse's buttons.
pub(super) fn build(view: &View, screen: Option<&Screen>, is_wide: bool) -> [Widget; 2] {
    use PadCommand::{BestMove, Cancel, Confirm, Redo, SendHome, ToCell, Undo};
    let prompt = |glyph, words: &str| row(5.0, [glyph, text(words, Type::NoteBold)]);
    let command = |command, words| prompt(glyph(view, command), words);
    let (board, brand) = (view.play.board(), view.devices.brand);
    let left: Vec<Option<Widget>> = match screen {
        Some(Screen::Remap(_)) => vec![Some(prompt(start(brand), "Back"))],
        Some(screen) => vec![
            Some(command(Confirm, "Select")),
            Some(command(Cancel, "Back")),
            matches!(screen, Screen::SelectDeal { .. }).then(|| command(BestMove, "Erase")),
        ],
        None if board.is_won() => vec![Some(command(Confirm, "Go on"))],
        None if view.hand.held.is_some() => vec![
            Some(command(Confirm, "Drop")),
            Some(command(Cancel, "Put back")),
            is_wide.then(|| prompt(lettered(brand.trigger()), "↑↓ Length")),
        ],
        None => vec![
            Some(command(Confirm, if is_wide { "Pick up" } else { "Take" })),
            Some(command(BestMove, if is_wide { "Best move" } else { "Best" })),
            (board.rules().draw() > 0).then(|| command(ToCell, "Draw")),
            (board.rules().cells() > 0)
                .then(|| command(ToCell, if is_wide { "To a cell" } else { "Cell" })),
            is_wide.then(|| prompt(lettered(brand.trigger()), "↑↓ Look")),
        ],
    };
    let is_at_table = screen.is_none_or(Screen::is_over_table);
    let offers_hint = view.play.settings().coach.hints && !view.play.can_redo() && !board.is_won();
    let right = [
        (is_at_table && is_wide && board.home_moves().next().is_some())
            .then(|| command(SendHome, "Send home")),
        (is_at_table && !view.is_narrow()).then(|| command(Undo, "Undo")),
        (is_at_table && is_wide && !offers_hint).then(|| command(Redo, "Redo")),
        (is_at_table && is_wide && offers_hint).then(|| prompt(select(brand), "Hint")),
        is_at_table.then(|| prompt(start(brand), "Menu")),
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
