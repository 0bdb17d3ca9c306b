//! The bar over the table: the deal, its figures, and the everyday commands.

pub mod buttons;
pub mod figures;
pub mod prompts;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{MenuItem, MoveButtons},
        input::shortcut::Shortcut,
        ui::{
            overlay::OverlayLayers, presentation::Presentation, slot::FillSlot, view::View,
            widget::Widget,
        },
    },
    language::say,
};

pub fn plugin(app: &mut App) {
    app.fill(10, bar_and_dock).fill(10, undo_and_redo);
}

/// The bar is about the main table, so a split window has none.
fn bar_and_dock(view: &View, _: &OverlayLayers) -> Vec<Widget> {
    if view.is_split() { Vec::new() } else { vec![buttons::bar(view), buttons::dock(view)] }
}

fn undo_and_redo(view: &View, _: &MoveButtons) -> [MenuItem; 3] {
    let table = view.table;
    // Stepping through a friend's game is watching it, which the player has not yet agreed to.
    let can_redo =
        table.game().can_redo() && view.top.presentation != Some(Presentation::ReplayOffer);
    let can_send_home = table.game().collecting_step(table.clock()).is_ok() && !view.is_covered();
    let send_home = MenuItem::for_shortcut(view, Icon::Home, say::send_home(), Shortcut::SendHome);
    [
        MenuItem::for_shortcut(view, Icon::Undo, say::undo(), Shortcut::Undo)
            .enabled_if(table.can_undo()),
        MenuItem::for_shortcut(view, Icon::Redo, say::redo(), Shortcut::Redo).enabled_if(can_redo),
        MenuItem { short_label: Some(say::bar_collect()), ..send_home }.enabled_if(can_send_home),
    ]
}
