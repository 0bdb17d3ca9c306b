//! The felt, and the shadows and highlights around a card.

use bevy::{math::ops, prelude::*};
use resvg::tiny_skia::{self as skia, ColorU8, Pixmap, StrokeDash};

use super::{
    Palette,
    painter::{CORNER, pen, polyline, rounded, solid, stroke},
};

/// How far a shadow or a highlight reaches beyond each side of its card, in card widths.
pub(in crate::app) const SURROUND: f32 = 0.14;

/// Colours each pixel by its centre.
fn shade(canvas: &mut Pixmap, mut colour_at: impl FnMut(Vec2) -> [u8; 4]) {
    let width = canvas.width() as usize;
    for (y, row) in canvas.pixels_mut().chunks_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let [red, green, blue, alpha] = colour_at(Vec2::new(x as f32, y as f32) + 0.5);
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
    }
}

fn size_of(canvas: &Pixmap) -> Vec2 {
    UVec2::new(canvas.width(), canvas.height()).as_vec2()
}

/// A pool of light with a fine nap, which also hides the bands of so slow a gradient.
pub(super) fn felt(canvas: &mut Pixmap, palette: &Palette) {
    let size = size_of(canvas);
    let [centre, edge] =
        [palette.felt_centre, palette.felt_edge].map(|colour| colour.to_srgba().to_vec3() * 255.0);
    let (mut noise, mut fibre) = (1_u32, 0.0);
    shade(canvas, |point| {
        let from_light = (point / size - Vec2::new(0.5, 0.38)) * Vec2::new(1.25, 1.1);
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        fibre = fibre * 0.35 + ((noise >> 24) as f32 / 255.0 - 0.5);
        let colour =
            centre.lerp(edge, (from_light.length_squared() * 1.25).min(1.0)) * (1.0 + fibre * 0.06);
        [colour.x as u8, colour.y as u8, colour.z as u8, 255]
    });
}

/// The card in the middle of a picture that has the surround.
fn card_within(canvas: &Pixmap) -> Rect {
    let size = size_of(canvas);
    let surround = (size.x * SURROUND / (1.0 + 2.0 * SURROUND)).round();
    Rect::from_corners(Vec2::ZERO, size).inflate(-surround)
}

/// Paints one grey that fades from `inner` card widths outside the card's edge to `outer`.
fn glow(canvas: &mut Pixmap, grey: u8, strength: f32, inner: f32, outer: f32) {
    let card = card_within(canvas);
    let radius = card.width() * CORNER;
    shade(canvas, |point| {
        let beyond = (point - card.center()).abs() - card.half_size() + radius;
        let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
        let near = 1.0 - ((distance / card.width() - inner) / (outer - inner)).clamp(0.0, 1.0);
        // A white glow is hollow, so that it can also go round an empty place.
        let hollow = if grey > 0 { (distance + 1.5).clamp(0.0, 1.0) } else { 1.0 };
        [grey, grey, grey, (255.0 * strength * hollow * ops::powf(near, 2.4)) as u8]
    });
}

pub(super) fn shadow(canvas: &mut Pixmap) {
    glow(canvas, 0, 1.0, -0.03, SURROUND * 0.7);
}

pub(super) fn halo(canvas: &mut Pixmap, dashed: bool) {
    glow(canvas, 255, if dashed { 0.13 } else { 0.3 }, 0.0, SURROUND * 0.8);
    let card = card_within(canvas);
    let line = (card.width() * if dashed { 0.018 } else { 0.026 }).round().max(2.0);
    let reach = if dashed { line } else { line / 2.0 };
    let mut pen = pen(line);
    pen.dash = StrokeDash::new(vec![line * 3.0, line * 3.0], 0.0).filter(|_| dashed);
    let ring = rounded(card.inflate(reach), card.width() * CORNER + reach);
    canvas.stroke_path(&ring, &solid(Color::WHITE), &pen, skia::Transform::identity(), None);
}

/// The cursor's top left bracket, outlined so that it shows on paper and on felt.
pub(super) fn cursor(canvas: &mut Pixmap) {
    let size = size_of(canvas).x;
    let line = (size * 0.13).max(2.5);
    let (near, bend, far) = (line, line * 1.9, size - line);
    let points = [(near, far), (near, bend), (bend, near), (far, near)].map(Vec2::from);
    for (colour, width) in [(Color::BLACK, line + 2.5), (Color::WHITE, line)] {
        stroke(canvas, &polyline(&points), colour, width);
    }
}
