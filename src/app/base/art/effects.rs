//! The shadows, highlights and marks around a card.

use bevy::{math::ops, prelude::*};
use resvg::{
    tiny_skia as skia,
    tiny_skia::{Pixmap, StrokeDash},
};

use crate::theme::{
    Palette, Rgba, Theme,
    shapes::{fill, pen, polyline, rounded, shade, solid, stroke, whole},
};

/// How far a shadow or a highlight reaches beyond each side of its card, in card widths.
pub const SURROUND: f32 = 0.14;

/// The card's rectangle, in a picture that is larger than a card by [`SURROUND`].
fn card_within(canvas: &Pixmap) -> Rect {
    let size = whole(canvas).size();
    let surround = (size.x * SURROUND / (1.0 + 2.0 * SURROUND)).round();
    Rect::from_corners(Vec2::ZERO, size).inflate(-surround)
}

/// Paints white, with an opacity for each distance outside the card's edge, in pixels.
fn glow(canvas: &mut Pixmap, theme: &Theme, opacity: impl Fn(f32) -> f32) {
    let card = card_within(canvas);
    let radius = card.width() * theme.corner();
    shade(canvas, |point| {
        let beyond = (point - card.center()).abs() - card.half_size() + radius;
        let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
        [255, 255, 255, (255.0 * opacity(distance)) as u8]
    });
}

/// Falls from 1 at the distance `inner` to 0 at the distance `outer`.
fn falling(distance: f32, inner: f32, outer: f32) -> f32 {
    ops::powf(1.0 - ((distance - inner) / (outer - inner)).clamp(0.0, 1.0), 2.4)
}

pub fn shadow(canvas: &mut Pixmap, theme: &Theme) {
    let blur = (theme.shadow().blur * card_within(canvas).width()).max(0.5);
    glow(canvas, theme, |distance| falling(distance, -0.3 * blur, blur));
}

pub fn halo(canvas: &mut Pixmap, theme: &Theme, dashed: bool) {
    let card = card_within(canvas);
    let (strength, weight) = if dashed { (0.2, 0.026) } else { (0.3, 0.026) };
    // The glow is hollow, so that it can also go round an empty place.
    let hollow = |distance: f32| (distance + 1.5).clamp(0.0, 1.0);
    glow(canvas, theme, |distance| {
        strength * hollow(distance) * falling(distance, 0.0, card.width() * SURROUND * 0.8)
    });
    let line = (card.width() * weight).round().max(2.0);
    let reach = if dashed { line } else { line / 2.0 };
    let mut pen = pen(line);
    pen.dash = StrokeDash::new(vec![line * 3.0, line * 3.0], 0.0).filter(|_| dashed);
    let ring = rounded(card.inflate(reach), card.width() * theme.corner() + reach);
    let mut draw = |colour: Rgba, width| {
        pen.width = width;
        canvas.stroke_path(&ring, &solid(colour), &pen, skia::Transform::identity(), None);
    };
    // A dark edge keeps the dashes visible on a light table and on other cards. The solid lines of a
    // run have none, so that they join into one outline.
    if dashed {
        draw(Rgba::BLACK.with_alpha(0.55), line + 2.0);
    }
    draw(Rgba::WHITE, line);
}

/// Draws the cursor's top left corner. Its outline makes it visible on both cards and felt.
pub fn cursor(canvas: &mut Pixmap) {
    let size = whole(canvas).width();
    let line = (size * 0.13).max(2.5);
    let (near, bend, far) = (line, line * 1.9, size - line);
    let points = [(near, far), (near, bend), (bend, near), (far, near)].map(Vec2::from);
    for (colour, width) in [(Rgba::BLACK, line + 2.5), (Rgba::WHITE, line)] {
        stroke(canvas, &polyline(&points), colour, width);
    }
}

pub fn dot(canvas: &mut Pixmap) {
    let at = whole(canvas).inflate(-1.0);
    fill(canvas, &rounded(at, at.width()), Rgba::BLACK);
    fill(canvas, &rounded(at.inflate(-(at.width() * 0.15).max(1.2)), at.width()), Rgba::WHITE);
}

/// Draws the head of an arrow that points to the right.
pub fn arrowhead(canvas: &mut Pixmap) {
    let size = whole(canvas).size();
    let corners = [(0.9, 0.5), (0.1, 0.78), (0.28, 0.5), (0.1, 0.22), (0.9, 0.5)];
    let outline = polyline(&corners.map(|corner| Vec2::from(corner) * size));
    let rounding = size.x * 0.06;
    stroke(canvas, &outline, Rgba::BLACK, rounding + (size.x * 0.11).max(2.4));
    stroke(canvas, &outline, Rgba::WHITE, rounding);
    fill(canvas, &outline, Rgba::WHITE);
}

/// Draws a star with four points and a soft glow.
pub fn star(canvas: &mut Pixmap) {
    let half = whole(canvas).size() / 2.0;
    shade(canvas, |point| {
        let from_centre = (point / half - 1.0).abs();
        let reach = from_centre.x.sqrt() + from_centre.y.sqrt();
        let body = ((1.0 - reach) * half.x * 0.6).clamp(0.0, 1.0);
        let glow = 0.5 * falling(from_centre.length(), 0.0, 0.8);
        [255, 255, 255, (255.0 * body.max(glow)) as u8]
    });
}

pub fn arrow(canvas: &mut Pixmap, palette: &Palette, up: bool) {
    let at = whole(canvas);
    let disc = rounded(at.inflate(-1.0), at.width());
    fill(canvas, &disc, palette.bar);
    stroke(canvas, &disc, palette.accent, 1.0);
    let point = |x: f32, y: f32| at.center() + Vec2::new(x, if up { y } else { -y }) * at.width();
    let shaft = polyline(&[point(0.0, 0.24), point(0.0, -0.22)]);
    let head = polyline(&[point(-0.19, -0.04), point(0.0, -0.24), point(0.19, -0.04)]);
    for path in [shaft, head] {
        stroke(canvas, &path, palette.accent, at.width() * 0.11);
    }
}
