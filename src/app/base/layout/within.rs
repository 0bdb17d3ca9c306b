//! Chooses the kind of layout for a game, and mirrors it for the left hand.

use bevy::prelude::*;

use super::{Layout, Style, columns::fills_height};
use crate::rules::{Board, PileId};

impl Layout {
    /// Lays out a board in an area. The cards are as large as a usual game allows, and shrink only
    /// while a column is longer than usual.
    pub fn within(board: &Board, table: Rect, readable_rank: f32, style: Style) -> Self {
        // Most games seldom reach the bottom. The others leave room there for the labels.
        let mut area = table;
        area.max.y -= if fills_height(board.rules()) { style.footer } else { 0.0 };
        let layout = if board.rules().has(PileId::Place(0)) {
            Self::of_places(board.rules(), area, readable_rank, style)
        } else {
            Self::of_columns(board, area, readable_rank, style)
        };
        let layout = Self { table, ..layout };
        if style.left_handed { layout.mirrored() } else { layout }
    }

    fn mirrored(mut self) -> Self {
        let across = (self.table.min.x + self.table.max.x - self.card.x).round();
        self.slots.iter_mut().for_each(|(_, corner)| corner.x = across - corner.x);
        Self { is_mirrored: true, ..self }
    }
}
