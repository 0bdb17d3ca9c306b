//! What each of a gamepad's buttons does now.

use bevy::prelude::*;

use crate::{
    app::{
        features::shared::game_summary::stock_verb,
        table::hand::hands::Hands,
        ui::{
            kit::{row, text},
            pad_glyphs::pad_glyph,
            presentation::Presentation,
            view::View,
            widget::{TextStyle, Widget},
        },
    },
    rules::PileId,
    store::PadCommand,
};

/// The prompts for each end of the bar, where they stand in for the mouse's buttons.
pub fn pad_prompts(view: &View, is_wide: bool) -> [Widget; 2] {
    use PadCommand::{BestMove, Cancel, Confirm, Hint, Menu, Reach, Redo, SendHome, ToCell, Undo};
    let prompt = |command, words: &str| {
        Some(row(5.0, [pad_glyph(view, command)?, text(words, TextStyle::NoteBold)]))
    };
    let prompt_if = |is_shown: bool, command, words| prompt(command, words).filter(|_| is_shown);
    let board = view.table.board();
    let left: Vec<Option<Widget>> = match view.top.presentation {
        // While buttons are being chosen, they do not have their usual commands.
        Some(_) if view.devices.remapped_model.is_some() => Vec::new(),
        Some(_) => vec![
            prompt(Confirm, "Select"),
            prompt(Cancel, "Back").or_else(|| prompt(Menu, "Back")),
            prompt_if(view.devices.has_text_field, BestMove, "Erase"),
        ],
        None if board.is_won() => vec![prompt(Confirm, "Go on")],
        None if view.front::<Hands>().is_some_and(|hands| hands.held.is_some()) => vec![
            prompt(Confirm, "Drop"),
            prompt(Cancel, "Put back"),
            prompt_if(is_wide, Reach, "↑↓ Length"),
        ],
        None => vec![
            prompt(Confirm, if is_wide { "Pick up" } else { "Take" }),
            prompt(BestMove, if is_wide { "Best move" } else { "Best" }),
            prompt_if(
                board.rules().has(PileId::Stock) && board.rules().cells() == 0,
                ToCell,
                stock_verb(board.rules()),
            ),
            prompt_if(
                board.rules().cells() > 0,
                ToCell,
                if is_wide { "To a cell" } else { "Cell" },
            ),
            prompt_if(is_wide, Reach, "↑↓ Look"),
        ],
    };
    let is_at_table = view.top.presentation.is_none_or(Presentation::is_result);
    let offers_hint =
        view.settings().coach.hints && !view.table.game().can_redo() && !board.is_won();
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
        .styled(|node| node.justify_content = JustifyContent::End);
    [
        row(gap, left.into_iter().flatten()).width(widths[0]).padded(6.0, 0.0),
        right.width(widths[1]).padded(6.0, 0.0),
    ]
}
