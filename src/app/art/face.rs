//! Composes a card from its index, and its pips or its picture.

use bevy::prelude::*;
use resvg::tiny_skia::{self as skia, FillRule, FilterQuality, Paint, Pattern, Pixmap, SpreadMode};

use super::painter::{CORNER, Painter, blank, fill, rounded, stroke};
use crate::{
    app::layout::{RANK_HEIGHT, RANK_MARGIN},
    rules::{Card, Rank},
};

/// The width of a court's or an ace's picture for a height of 1.
const PANEL_SHAPE: f32 = 226.0 / 280.0;

/// Where a number card's pips go: the rows of the two side columns, and those of the middle one.
fn pip_rows(rank: Rank) -> (&'static [f32], &'static [f32]) {
    const FOUR_ROWS: &[f32] = &[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0];
    match rank.number() {
        2 => (&[], &[0.06, 0.94]),
        3 => (&[], &[0.0, 0.5, 1.0]),
        4 => (&[0.06, 0.94], &[]),
        5 => (&[0.0, 1.0], &[0.5]),
        6 => (&[0.0, 0.5, 1.0], &[]),
        7 => (&[0.0, 0.5, 1.0], &[0.25]),
        8 => (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
        9 => (FOUR_ROWS, &[0.5]),
        _ => (FOUR_ROWS, &[1.0 / 6.0, 5.0 / 6.0]),
    }
}

impl Painter {
    pub(super) fn face(
        &mut self,
        canvas: &mut Pixmap,
        at: Rect,
        card: Card,
        rank_height: Option<f32>,
    ) {
        let width = at.width();
        let ink = self.look.ink(card.suit());
        fill(canvas, &rounded(at, width * CORNER), self.look.palette.paper);

        // The index sits on whole pixels, which keeps its horizontal strokes sharp.
        let height = rank_height.unwrap_or((width * RANK_HEIGHT * 1.25).round());
        let corner = at.min + (Vec2::new(0.058, RANK_MARGIN) * width).round();
        let rank_end = self.rank(canvas, card, ink, corner, height);
        let suit = Vec2::new((rank_end + width * 0.026).round(), corner.y);
        self.suit(canvas, card.suit(), ink, Rect::from_corners(suit, suit + height), false);

        let margin = (width * 0.048).round();
        let top = corner.y + height + (width * 0.04).round();
        let body = Rect::new(at.min.x + margin, top, at.max.x - margin, at.max.y - margin);
        match card.rank().number() {
            1 => {
                let size = Vec2::new(body.height() * PANEL_SHAPE, body.height());
                let svg = Self::part(&self.look.art.ace, card);
                self.svg(canvas, svg, ink, Rect::from_center_size(body.center(), size), false);
            }
            2..=10 => self.pips(canvas, body, card),
            _ => {
                let svg = Self::part(&self.look.art.court, card);
                self.framed(canvas, svg, ink, body, width * 0.032, PANEL_SHAPE);
            }
        }
        self.edge(canvas, at);
    }

    pub(super) fn back(&mut self, canvas: &mut Pixmap, at: Rect) {
        let svg = super::embedded::theme_file(&self.look.art.back);
        self.framed(canvas, svg, Color::BLACK, at, at.width() * CORNER, at.width() / at.height());
        self.edge(canvas, at);
    }

    /// Draws a rank from its top left corner, and returns its right edge.
    pub(super) fn rank(
        &mut self,
        canvas: &mut Pixmap,
        card: Card,
        ink: Color,
        corner: Vec2,
        height: f32,
    ) -> f32 {
        let svg = Self::part(&self.look.art.rank, card);
        let shape = self.tree(svg, ink).size();
        let at = Rect::from_corners(
            corner,
            corner + Vec2::new(shape.width() / shape.height(), 1.0) * height,
        );
        self.svg(canvas, svg, ink, at, false);
        at.max.x
    }

    fn pips(&mut self, canvas: &mut Pixmap, body: Rect, card: Card) {
        let (sides, middle) = pip_rows(card.rank());
        let share = match card.rank().number() {
            ..=6 => 0.235,
            7 | 8 => 0.215,
            _ => 0.195,
        };
        let size = (body.height() * share).round();
        let reach = (Vec2::new(body.width() * 0.265, body.height() * 0.89 - size)).round();
        let sides = sides.iter().flat_map(|&row| [(-1.0, row), (1.0, row)]);
        for (side, row) in sides.chain(middle.iter().map(|&row| (0.0, row))) {
            let centre = body.center() + reach * Vec2::new(side, row - 0.5);
            let at = Rect::from_center_size(centre, Vec2::splat(size));
            self.suit(canvas, card.suit(), self.look.ink(card.suit()), at, row > 0.5);
        }
    }

    /// Fills a rounded frame with a picture. What does not fit is cut from the bottom.
    fn framed(
        &mut self,
        canvas: &mut Pixmap,
        svg: &'static str,
        ink: Color,
        frame: Rect,
        radius: f32,
        shape: f32,
    ) {
        let mut layer = blank(UVec2::new(canvas.width(), canvas.height()));
        let size = Vec2::new(frame.width(), (frame.width() / shape).max(frame.height()));
        self.svg(&mut layer, svg, ink, Rect::from_corners(frame.min, frame.min + size), false);
        let in_place = skia::Transform::identity();
        let shader =
            Pattern::new(layer.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, in_place);
        canvas.fill_path(
            &rounded(frame, radius),
            &Paint { shader, ..default() },
            FillRule::Winding,
            in_place,
            None,
        );
    }

    fn edge(&self, canvas: &mut Pixmap, at: Rect) {
        let line = (at.width() / 170.0).round().max(1.0);
        let outline = rounded(at.inflate(-line / 2.0), at.width() * CORNER - line / 2.0);
        stroke(canvas, &outline, self.look.palette.card_edge, line);
    }
}
