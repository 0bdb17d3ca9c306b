//! A card: composed from its index and its pips or its picture, or one whole picture.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::{BlendMode, Paint, Pixmap, PixmapPaint};

use super::{Painter, RANK_HEIGHT, RANK_MARGIN};
use crate::{
    rules::{Card, Rank},
    theme::{
        Rgba,
        art::{Art, body_of},
        canvas::{Rect, blank, copy_within, fill, fit, rounded, solid, stroke, whole},
        format::Pips,
        loaded::Faces,
        outline::{CLEAR_OF_CORNER, ROUNDEST_RECTANGLE},
    },
};

/// If the rank is at least this share of the card's width, as on a phone, the card shows one large
/// suit in place of its pips.
const PHONE_RANK: f32 = 0.28;

/// The gap between the index and a card's pips or picture, in card widths.
const INDEX_GAP: f32 = 0.04;
/// The size of the bottom index beside the top one. It is smaller, so that its suit does not look
/// like a pip.
const BOTTOM_INDEX: f32 = 0.72;
/// A card has a second index at the bottom if that leaves this much height for its pips.
const LEAST_FIELD: f32 = 0.66;

/// Where a number card's pips go: the rows of the two side columns, and those of the middle one.
fn pip_rows(rank: Rank) -> (&'static [f32], &'static [f32]) {
    const FOUR_ROWS: &[f32] = &[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0];
    match rank.number() {
        2 => (&[], &[0.04, 0.96]),
        3 => (&[], &[0.0, 0.5, 1.0]),
        4 => (&[0.04, 0.96], &[]),
        5 => (&[0.0, 1.0], &[0.5]),
        6 => (&[0.0, 0.5, 1.0], &[]),
        7 => (&[0.0, 0.5, 1.0], &[0.25]),
        8 => (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
        9 => (FOUR_ROWS, &[0.5]),
        _ => (FOUR_ROWS, &[1.0 / 6.0, 5.0 / 6.0]),
    }
}

impl Painter {
    /// Draws a card's face. `rank_height` is in pixels, and already includes the theme's index
    /// size.
    pub(crate) fn face(&self, card: Card, size: UVec2, rank_height: Option<f32>) -> Pixmap {
        let deck = &self.theme.0.deck;
        let usual = (size.x as f32 * RANK_HEIGHT * (1.25 * deck.index_size).min(1.7)).round();
        let height = rank_height.unwrap_or(usual);
        match &deck.faces {
            Faces::Composed { panels, pips } => {
                self.composed(card, size, height, panels.get(&card), *pips)
            }
            Faces::Pictures(pictures) => {
                let usual = &pictures[&card];
                let lettered = self.theme.lettered(card, usual);
                let picture = lettered.as_ref().unwrap_or(usual);
                let mut canvas = self.whole_card(picture, size, self.ink(card.suit()));
                if self.theme.draws_index(self.colour_settings) {
                    self.overlay(&mut canvas, card, height);
                }
                canvas
            }
        }
    }

    /// Draws a face with the index overlay, for a buried card whose own suit would be hidden.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn overlaid_face(&self, card: Card, size: UVec2, rank_height: f32) -> Pixmap {
        let mut canvas = self.face(card, size, Some(rank_height));
        self.overlay(&mut canvas, card, rank_height);
        canvas
    }

    /// Draws a card that is blank below its index.
    pub(crate) fn strip_face(&self, card: Card, size: UVec2, rank_height: f32) -> Pixmap {
        let mut canvas = blank(size);
        let outline = rounded(whole(&canvas), self.radius(&canvas));
        fill(&mut canvas, &outline, self.palette.paper.with_alpha(1.0));
        self.index(&mut canvas, card, rank_height);
        self.edge(&mut canvas);
        canvas
    }

    /// Draws a card with only its rank and its suit, one above the other. They fit the part of the
    /// card that shows in the waste's fan.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn fanned_face(&self, card: Card, size: UVec2, rank_height: f32) -> Pixmap {
        let mut canvas = blank(size);
        let (at, ink, radius) = (whole(&canvas), self.ink(card.suit()), self.radius(&canvas));
        fill(&mut canvas, &rounded(at, radius), self.palette.paper.with_alpha(1.0));
        let corner = self.index_corner(at.width());
        let room = at.width() * (super::WASTE_FAN - 0.03) - corner.x;
        let shape = self.theme.rank(card).aspect_ratio(ink).min(2.0);
        let height = rank_height.min(room / shape).floor().max(1.0);
        self.draw_rank(&mut canvas, card, ink, corner, height);
        let suit = corner + Vec2::Y * (rank_height + at.width() * 0.06).round();
        let side = rank_height.min(room).floor().max(1.0);
        self.draw_suit(&mut canvas, card, ink, Rect::from_corners(suit, suit + side), false);
        self.edge(&mut canvas);
        canvas
    }

    pub(crate) fn back(&self, size: UVec2) -> Pixmap {
        self.whole_card(&self.theme.0.back, size, Rgba::BLACK)
    }

    fn radius(&self, canvas: &Pixmap) -> f32 {
        canvas.width() as f32 * self.theme.corner()
    }

    fn whole_card(&self, art: &Art, size: UVec2, ink: Rgba) -> Pixmap {
        let (mut canvas, picture) = (blank(size), art.card(size, ink));
        let (at, radius, pixels) = (whole(&canvas), self.radius(&canvas), picture.pixels());
        let clear = pixels.iter().filter(|pixel| pixel.alpha() < 250).count();
        let is_round = self.theme.corner() > ROUNDEST_RECTANGLE;
        let cuts_corners = self.theme.0.deck.cuts_corners;
        // A round picture may be a circle or an oval. Draw no paper, which could show around it.
        let share_of_corners = clear as f32 / (4.0 * CLEAR_OF_CORNER * radius * radius);
        if is_round && !cuts_corners && (0.5..2.0).contains(&share_of_corners) {
            return picture;
        }
        let is_see_through = clear > pixels.len() / 5;
        let has_own_outline = pixels[0].alpha() < 128 && !is_see_through && !is_round;
        // Some decks need paper behind them. Inset it, so that it does not show around decks that
        // do not.
        let inset = at.width() * 0.02;
        if has_own_outline {
            let behind = rounded(body_of(&picture).inflate(-inset), radius + inset * 4.0);
            fill(&mut canvas, &behind, self.palette.paper);
        } else if clear > 0 {
            fill(&mut canvas, &rounded(at, radius), self.palette.paper);
        }
        let keeps_corners = has_own_outline && !cuts_corners;
        copy_within(&mut canvas, &picture, &rounded(at, if keeps_corners { 0.0 } else { radius }));
        if !has_own_outline {
            self.edge(&mut canvas);
        }
        canvas
    }

    fn composed(
        &self,
        card: Card,
        size: UVec2,
        rank_height: f32,
        panel: Option<&Art>,
        pips: Pips,
    ) -> Pixmap {
        let mut canvas = blank(size);
        let (at, ink, radius) = (whole(&canvas), self.ink(card.suit()), self.radius(&canvas));
        let width = at.width();
        fill(&mut canvas, &rounded(at, radius), self.palette.paper);
        let top = self.index(&mut canvas, card, rank_height) + (width * INDEX_GAP).round();
        let margin = (width * 0.048).round();
        let counts_pips = pips == Pips::Counted && rank_height < width * PHONE_RANK;
        let is_court = panel.is_some() && card.rank() != Rank::ACE;
        let is_symmetric = counts_pips && !is_court && at.max.y - 2.0 * top >= width * LEAST_FIELD;
        if is_symmetric {
            self.bottom_index(&mut canvas, card, rank_height);
        }
        let bottom = at.max.y - if is_symmetric { top } else { margin };
        let body = Rect::new(margin, top, at.max.x - margin, bottom);
        match panel {
            Some(ace) if !is_court => {
                let shape = ace.aspect_ratio(ink);
                let height = body.height() * if is_symmetric { 1.04 } else { 0.95 };
                let size = Vec2::new(shape, 1.0) * height.min(width / shape);
                ace.draw(&mut canvas, Rect::from_center_size(body.center(), size), ink, false);
            }
            Some(court) => {
                // A picture that is too tall is cut off at the bottom.
                let mut layer = blank(size);
                let tall = (body.width() / court.aspect_ratio(ink)).clamp(0.0, width * 4.0);
                let corner = body.min + Vec2::new(body.width(), tall.max(body.height()));
                court.draw(&mut layer, Rect::from_corners(body.min, corner), ink, false);
                copy_within(&mut canvas, &layer, &rounded(body, radius - width * 0.03));
            }
            None if counts_pips => self.pips(&mut canvas, body, card),
            None => {
                let size = Vec2::splat((body.size().min_element() * 0.78).round());
                let at = Rect::from_center_size(body.center(), size);
                self.draw_suit(&mut canvas, card, ink, at, false);
            }
        }
        self.edge(&mut canvas);
        canvas
    }

    /// The top left corner of the index. It is clear of a wide corner of the card, and on whole
    /// pixels, so that the rank's horizontal strokes are sharp.
    fn index_corner(&self, width: f32) -> Vec2 {
        let indent = (self.theme.corner() * 0.55).max(self.theme.corner() - 0.2).max(0.058);
        (Vec2::new(indent, RANK_MARGIN) * width).round()
    }

    /// Draws the index upside down in the opposite corner.
    fn bottom_index(&self, canvas: &mut Pixmap, card: Card, height: f32) {
        let at = whole(canvas);
        let mut layer = blank(at.size().as_uvec2());
        self.index(&mut layer, card, (height * BOTTOM_INDEX).round());
        let inset = (at.width() * 0.02).round() as i32;
        let paint = PixmapPaint::default();
        canvas.draw_pixmap(0, inset, layer.as_ref(), &paint, fit(at, at, true), None);
    }

    /// Draws the rank and the suit side by side, and returns their bottom edge.
    fn index(&self, canvas: &mut Pixmap, card: Card, height: f32) -> f32 {
        let (width, ink) = (canvas.width() as f32, self.ink(card.suit()));
        let corner = self.index_corner(width);
        let rank_end = self.draw_rank(canvas, card, ink, corner, height);
        let left = (rank_end + width * 0.026).round();
        let side = height.min(width - corner.x / 2.0 - left).floor().max(1.0);
        let suit = Vec2::new(left, corner.y + ((height - side) / 2.0).round());
        self.draw_suit(canvas, card, ink, Rect::from_corners(suit, suit + side), false);
        corner.y + height
    }

    fn overlay(&self, canvas: &mut Pixmap, card: Card, rank_height: f32) {
        let at = whole(canvas);
        let bottom = (rank_height + 2.0 * (at.width() * RANK_MARGIN).round()).round();
        let strip = self.strip_face(card, at.size().as_uvec2(), rank_height);
        // The picture's own corners must not show behind the strip's.
        let top = Rect::new(0.0, 0.0, at.max.x, bottom);
        let blend_mode = BlendMode::Clear;
        top.fill(canvas, &Paint { blend_mode, ..solid(Rgba::BLACK) });
        copy_within(canvas, &strip, &rounded(top, 0.0));
    }

    fn pips(&self, canvas: &mut Pixmap, body: Rect, card: Card) {
        let (sides, middle) = pip_rows(card.rank());
        // The largest pip, as shares of the body's width and of its height.
        let largest = match card.rank().number() {
            ..=6 => Vec2::new(0.27, 0.28),
            7 | 8 => Vec2::new(0.235, 0.25),
            _ => Vec2::new(0.21, 0.215),
        };
        let size = (body.size() * largest).min_element().round();
        let reach = Vec2::new(body.width() * 0.28, body.height() * 0.96 - size).round();
        let sides = sides.iter().flat_map(|&row| [(-1.0, row), (1.0, row)]);
        for (side, row) in sides.chain(middle.iter().map(|&row| (0.0, row))) {
            let centre = body.center() + reach * Vec2::new(side, row - 0.5);
            let at = Rect::from_center_size(centre, Vec2::splat(size));
            self.draw_suit(canvas, card, self.ink(card.suit()), at, row > 0.5);
        }
    }

    fn edge(&self, canvas: &mut Pixmap) {
        let at = whole(canvas);
        let line = (at.width() / 170.0).round().max(1.0);
        let outline = rounded(at.inflate(-line / 2.0), self.radius(canvas) - line / 2.0);
        stroke(canvas, &outline, self.palette.card_edge, line);
    }
}
