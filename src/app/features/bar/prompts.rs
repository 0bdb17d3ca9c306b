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
    language::{Words, say},
    rules::PileId,
    store::PadCommand,
};

/// How much wider than in English the prompts of a wide bar may be.
pub fn prompts_growth(view: &View) -> f32 {
    let left =
        [say::prompt_pick_up(), say::best_move(), say::prompt_to_a_cell(), say::prompt_look()];
    let right = [say::send_home(), say::undo(), say::redo(), say::menu()];
    view.growth(left, TextStyle::NoteBold) + view.growth(right, TextStyle::NoteBold)
}

/// The prompts for each end of the bar, where they stand in for the mouse's buttons.
pub fn pad_prompts(view: &View, is_wide: bool) -> [Widget; 2] {
    use PadCommand::{BestMove, Cancel, Confirm, Hint, Menu, Reach, Redo, SendHome, ToCell, Undo};
    let prompt = |command, words: Words| {
        Some(row(5.0, [pad_glyph(view, command)?, text(words, TextStyle::NoteBold)]))
    };
    let prompt_if = |is_shown: bool, command, words| prompt(command, words).filter(|_| is_shown);
    let board = view.table.board();
    let left: Vec<Option<Widget>> = match view.top.presentation {
        // While buttons are being chosen, they do not have their usual commands.
        Some(_) if view.devices.remapped_model.is_some() => Vec::new(),
        Some(_) => vec![
            prompt(Confirm, say::prompt_select()),
            prompt(Cancel, say::go_back()).or_else(|| prompt(Menu, say::go_back())),
            prompt_if(view.devices.has_text_field, BestMove, say::erase()),
        ],
        None if board.is_won() => vec![prompt(Confirm, say::go_on())],
        None if view.front::<Hands>().is_some_and(|hands| hands.held.is_some()) => vec![
            prompt(Confirm, say::prompt_drop()),
            prompt(Cancel, say::prompt_put_back()),
            prompt_if(is_wide, Reach, say::prompt_length()),
        ],
        None => vec![
            prompt(Confirm, if is_wide { say::prompt_pick_up() } else { say::prompt_take() }),
            prompt(BestMove, if is_wide { say::best_move() } else { say::prompt_best() }),
            prompt_if(
                board.rules().has(PileId::Stock) && board.rules().cells() == 0,
                ToCell,
                stock_verb(board.rules()),
            ),
            prompt_if(
                board.rules().cells() > 0,
                ToCell,
                if is_wide { say::prompt_to_a_cell() } else { say::prompt_cell() },
            ),
            prompt_if(is_wide, Reach, say::prompt_look()),
        ],
    };
    let is_at_table = view.top.presentation.is_none_or(Presentation::is_result);
    let offers_hint =
        view.settings().coach.hints && !view.table.game().can_redo() && !board.is_won();
    let can_send_home = board.home_moves().next().is_some();
    let right = [
        prompt_if(is_at_table && is_wide && can_send_home, SendHome, say::send_home()),
        prompt_if(is_at_table && !view.is_narrow(), Undo, say::undo()),
        prompt_if(is_at_table && is_wide && !offers_hint, Redo, say::redo()),
        prompt_if(is_at_table && is_wide && offers_hint, Hint, say::hint()),
        prompt_if(is_at_table, Menu, say::menu()),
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
        row(gap, left.into_iter().flatten())
            .styled(|node| node.min_width = px(widths[0]))
            .padded(6.0, 0.0),
        right.styled(|node| node.min_width = px(widths[1])).padded(6.0, 0.0),
    ]
}
