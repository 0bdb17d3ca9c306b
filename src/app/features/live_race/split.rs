//! Divides the window among the tables of a race.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            layout::{Layout, Style},
            viewport::Viewport,
        },
        play::tables::TableArea,
    },
    rules::{Board, DealNumber, Rules},
};

/// A card's rank and suit are hard to read if it is narrower than this, in logical pixels.
const NARROWEST_CARD: f32 = 40.0;

/// The tables lie in rows of this many, each under a header.
#[derive(Clone, Copy)]
pub struct Split {
    tables: usize,
    in_a_row: usize,
    card_width: f32,
}

/// The height of the header over each table, in pixels of the interface.
pub fn header_height(viewport: &Viewport) -> f32 {
    if viewport.is_touch { 44.0 } else { 32.0 }
}

impl Split {
    /// The division that gives the largest cards.
    pub fn best(tables: usize, rules: Rules, viewport: &Viewport, style: Style) -> Self {
        let board = Board::deal(rules, DealNumber::FIRST);
        let with_rows_of = |in_a_row| {
            let split = Self { tables, in_a_row, card_width: 0.0 };
            let area = split.area(0, viewport);
            let rank = viewport.readable_rank_in(area.0.size());
            let layout =
                Layout::within(&board, area.within(viewport.table(Vec2::ZERO)), rank, style);
            Self { card_width: layout.card.x / viewport.density, ..split }
        };
        let all = (1..=tables).map(with_rows_of);
        all.max_by(|a, b| a.card_width.total_cmp(&b.card_width)).expect("a race has players")
    }

    pub fn is_readable(self) -> bool {
        self.card_width >= NARROWEST_CARD
    }

    /// The area of the table with this index, without its header. A short last row is centred.
    pub fn area(self, index: usize, viewport: &Viewport) -> TableArea {
        let (row, column) = (index / self.in_a_row, index % self.in_a_row);
        let missing = ((row + 1) * self.in_a_row).saturating_sub(self.tables);
        let size =
            Vec2::ONE / Vec2::new(self.in_a_row as f32, self.tables.div_ceil(self.in_a_row) as f32);
        let corner = size * Vec2::new(column as f32 + missing as f32 / 2.0, row as f32);
        let header = header_height(viewport) * viewport.unit / viewport.table(Vec2::ZERO).height();
        TableArea(Rect::from_corners(corner + Vec2::Y * header.min(size.y / 2.0), corner + size))
    }
}
