//! A small picture of a game's layout, from the same code that lays out the table.

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::painter::{Painter, fill, rounded, stroke};
use crate::{
    app::layout::Layout,
    rules::{Board, DealNumber, Rules},
};

/// The layout is made this many times larger and scaled down, as it rounds to whole pixels.
const DETAIL: f32 = 8.0;
const BACK: Color = Color::srgb(0.2, 0.32, 0.6);

impl Painter {
    pub(super) fn miniature(&mut self, canvas: &mut Pixmap, at: Rect, rules: Rules) {
        let palette = self.look.palette;
        fill(canvas, &rounded(at, at.width() * 0.05), palette.felt_centre);
        let board = Board::deal(rules, DealNumber::FIRST);
        let scaled = |rect: Rect, by: f32| Rect::from_corners(rect.min * by, rect.max * by);
        let layout =
            Layout::within(&board, scaled(at.inflate(-at.width() * 0.04), DETAIL), 0.0, false);
        for pile in rules.piles() {
            let slot = scaled(layout.slot(pile), 1.0 / DETAIL);
            let (width, line) = (slot.width(), (slot.width() / 20.0).max(0.6));
            fill(canvas, &rounded(slot, width * 0.12), palette.marker_well);
            stroke(canvas, &rounded(slot, width * 0.12), palette.marker, line);
            for (index, &card) in board.pile(pile).iter().enumerate() {
                let rect = scaled(layout.card_rect(&board, pile, index), 1.0 / DETAIL);
                let outline = rounded(rect, width * 0.12);
                fill(canvas, &outline, if board.is_face_up(card) { palette.paper } else { BACK });
                stroke(canvas, &outline, palette.card_edge, line);
                if board.is_face_up(card) {
                    let pip = Rect::from_center_size(rect.center(), Vec2::splat(width * 0.6));
                    self.suit(canvas, card.suit(), self.look.ink(card.suit()), pip, false);
                }
            }
        }
    }
}
