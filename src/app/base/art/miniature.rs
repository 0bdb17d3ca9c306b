//! A small picture of a game's layout, from the same code that lays out the table.

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use crate::{
    app::base::layout::{Layout, Style},
    rules::{Board, DealNumber, Rules, Suit},
    theme::{
        Painter,
        shapes::{fill, rounded, stroke, whole},
    },
};

/// The layout is computed this many times larger and scaled down, because it rounds to whole
/// pixels.
const DETAIL: f32 = 8.0;

pub fn miniature(canvas: &mut Pixmap, painter: &Painter, rules: Rules) {
    let (palette, at) = (painter.palette(), Rect::from_corners(Vec2::ZERO, whole(canvas).size()));
    fill(canvas, &rounded(at, at.width() * 0.05), palette.felt_centre);
    let board = Board::deal(rules, DealNumber::FIRST);
    let scaled = |rect: Rect, by: f32| Rect::from_corners(rect.min * by, rect.max * by);
    let layout = Layout::within(
        &board,
        scaled(at.inflate(-at.width() * 0.04), DETAIL),
        0.0,
        Style::default(),
    );
    let size = layout.card / DETAIL;
    let (radius, line) = (size.x * 0.12, (size.x / 20.0).max(0.6));
    let back = painter.back(size.round().as_uvec2());
    let pips = Suit::ALL.map(|suit| {
        painter.suit(suit, painter.ink(suit), UVec2::splat((size.x * 0.6).round() as u32))
    });
    for pile in rules.piles() {
        let slot = rounded(scaled(layout.slot(pile), 1.0 / DETAIL), radius);
        if board.top(pile).is_none() {
            fill(canvas, &slot, palette.marker_well);
            stroke(canvas, &slot, palette.marker, line);
        }
        for (index, &card) in board.pile(pile).iter().enumerate() {
            let rect = scaled(layout.card_rect(&board, pile, index), 1.0 / DETAIL);
            let outline = rounded(rect, radius);
            fill(canvas, &outline, palette.paper);
            let picture = if board.is_face_up(card) { &pips[card.suit() as usize] } else { &back };
            let corner = (rect.center() - whole(picture).center()).round().as_ivec2();
            canvas.draw_pixmap(
                corner.x,
                corner.y,
                picture.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
            stroke(canvas, &outline, palette.card_edge, line);
        }
    }
}
