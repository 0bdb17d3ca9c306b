//! Cuts quads into the pieces that can be seen.
//!
//! Without a graphics card, a frame's time goes with the number of pixels that are drawn. So nothing
//! is drawn under an opaque piece, and an opaque piece is drawn without blending.

use bevy::prelude::*;

use super::{
    bitmap::{Bitmap, Filter},
    quad::{Paint, Quad, corners},
};

/// A smaller opaque area, in pixels, saves less than the extra pieces cost.
const SMALLEST_COVER: f32 = 600.0;
/// This limits the work of cutting when a win's trails fill the table.
const MOST_COVERS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Replace,
    Over,
}

/// A part of a quad.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub quad: &'a Quad,
    /// The corners in the window, clockwise from the quad's top left.
    pub corners: [Vec2; 4],
    pub blend: Blend,
    pub sampling: Option<Sampling>,
}

/// How a quad's image is read.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    /// The part that is shown, where the whole image is a unit square.
    pub part: Rect,
    pub filter: Filter,
}

/// The pieces within an area of the window, from the back to the front. A quad whose image has no
/// bitmap yet is left out.
pub fn visible_pieces(
    quads: &[Quad],
    area: Rect,
    bitmap_of: impl Fn(AssetId<Image>) -> Option<Bitmap>,
) -> Vec<Piece<'_>> {
    let (mut pieces, mut covers, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for quad in quads.iter().rev() {
        let (sampling, solid) = match quad.paint {
            Paint::Image { id, part } => {
                let Some(bitmap) = bitmap_of(id) else { continue };
                let part = part.unwrap_or(Rect::from_corners(Vec2::ZERO, bitmap.size));
                let filter =
                    if is_pixel_exact(quad, part) { Filter::Nearest } else { bitmap.filter };
                let unit = Rect { min: part.min / bitmap.size, max: part.max / bitmap.size };
                let solid = solid_part(quad, part, Bitmap { filter, ..bitmap });
                (Some(Sampling { part: unit, filter }), solid)
            }
            Paint::Fill { radius } => (None, Some(inset(quad.rect(), Vec2::Y * radius))),
            Paint::Ring { .. } | Paint::Shadow { .. } => (None, None),
        };
        let piece = |corners, blend| Piece { quad, corners, blend, sampling };
        let Some(bounds) = quad.upright(quad.rect()) else {
            pieces.push(piece(quad.corners(), Blend::Over));
            continue;
        };
        let bounds = bounds.intersect(quad.clip.unwrap_or(area)).intersect(area);
        let within = |own: Rect| Some(whole_pixels(quad.upright(own)?.intersect(bounds)));
        let cover = solid
            .filter(|_| quad.colour.alpha >= 1.0 && covers.len() < MOST_COVERS)
            .and_then(within)
            .filter(|it| !it.is_empty() && it.size().element_product() >= SMALLEST_COVER);
        if let Some(cover) = cover {
            uncovered(cover, covers.iter(), &mut parts);
            pieces.extend(parts.iter().map(|&part| piece(corners(part), Blend::Replace)));
            covers.extend((!parts.is_empty()).then_some(cover));
        }
        let hollow = match quad.paint {
            Paint::Ring { radius, width } => within(inset(quad.rect(), width + Vec2::Y * radius)),
            _ => None,
        };
        uncovered(bounds, cover.iter().chain(&hollow).chain(&covers), &mut parts);
        pieces.extend(parts.iter().map(|&part| piece(corners(part), Blend::Over)));
    }
    pieces.reverse();
    pieces
}

/// Whether each pixel of the image falls on one of the window, where filtering changes nothing.
fn is_pixel_exact(quad: &Quad, part: Rect) -> bool {
    let is_whole = |point: Vec2| point.abs_diff_eq(point.round(), 0.01);
    quad.upright(quad.rect()).is_some_and(|bounds| {
        bounds.size().abs_diff_eq(part.size(), 0.01) && is_whole(bounds.min) && is_whole(part.min)
    })
}

/// Where the image is opaque, in the quad's own pixels.
fn solid_part(quad: &Quad, part: Rect, bitmap: Bitmap) -> Option<Rect> {
    // Filtering mixes each pixel with its neighbours.
    let margin = if bitmap.filter == Filter::Linear { 1.0 } else { 0.0 };
    let solid = inset(bitmap.opaque, Vec2::splat(margin)).intersect(part);
    let own = |pixel: Vec2| ((pixel - part.min) / part.size() - 0.5) * quad.size;
    (!solid.is_empty()).then(|| Rect { min: own(solid.min), max: own(solid.max) })
}

/// The result is empty if `rect` is too small.
fn inset(rect: Rect, by: Vec2) -> Rect {
    Rect { min: rect.min + by, max: rect.max - by }
}

/// The pixels that are wholly inside a rectangle, allowing for errors of rounding.
fn whole_pixels(rect: Rect) -> Rect {
    Rect { min: (rect.min - 0.01).ceil(), max: (rect.max + 0.01).floor() }
}

/// Fills `parts` with rectangles that together make up what the covers leave of `whole`.
fn uncovered<'a>(whole: Rect, covers: impl Iterator<Item = &'a Rect>, parts: &mut Vec<Rect>) {
    parts.clear();
    parts.extend((!whole.is_empty()).then_some(whole));
    for cover in covers.filter(|cover| !cover.intersect(whole).is_empty()) {
        for index in (0..parts.len()).rev() {
            let (Rect { min, max }, hole) = (parts[index], parts[index].intersect(*cover));
            if !hole.is_empty() {
                parts.swap_remove(index);
                let around = [
                    Rect { min, max: max.with_x(hole.min.x) },
                    Rect { min: min.with_x(hole.max.x), max },
                    Rect { min: min.with_x(hole.min.x), max: hole.max.with_y(hole.min.y) },
                    Rect { min: hole.min.with_y(hole.max.y), max: max.with_x(hole.max.x) },
                ];
                parts.extend(around.into_iter().filter(|part| !part.is_empty()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::Affine2;
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    const WINDOW: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(96.0, 64.0) };

    fn fill(at: Rect, alpha: f32) -> Quad {
        Quad::filled(at, LinearRgba::WHITE.with_alpha(alpha))
    }

    fn rect_of(piece: &Piece) -> Rect {
        Rect { min: piece.corners[0], max: piece.corners[2] }
    }

    #[test]
    fn each_pixel_is_drawn_once_by_each_quad_that_shows_there_and_in_their_order() {
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..20 {
            let mut quads = vec![fill(WINDOW, 1.0)];
            for _ in 0..8 {
                let mut near = |most: i32| random.random_range(0..most) as f32;
                let corner = Vec2::new(near(90), near(60)) - 10.0;
                let size = Vec2::new(near(30), near(30)) + 40.0;
                quads.push(fill(Rect::from_corners(corner, corner + size), 0.5 + near(2) / 2.0));
            }
            let pieces = visible_pieces(&quads, WINDOW, |_| None);
            let is_cover = |quad: &Quad| {
                let shown = quad.upright(quad.rect()).unwrap().intersect(WINDOW).size();
                quad.colour.alpha == 1.0 && shown.element_product() >= SMALLEST_COVER
            };
            for pixel in (0..96 * 64).map(|at| IVec2::new(at % 96, at / 96).as_vec2() + 0.5) {
                let is_here = |quad: &&Quad| quad.upright(quad.rect()).unwrap().contains(pixel);
                let here: Vec<&Quad> = quads.iter().filter(is_here).collect();
                let shown = &here[here.iter().rposition(|quad| is_cover(quad)).unwrap()..];
                let drawn = pieces.iter().filter(|piece| rect_of(piece).contains(pixel));
                let drawn = drawn.map(|piece| std::ptr::from_ref(piece.quad));
                assert!(drawn.eq(shown.iter().map(|quad| std::ptr::from_ref(*quad))), "{pixel}");
            }
        }
    }

    #[test]
    fn a_card_hides_the_felt_only_under_its_opaque_part() {
        let paint = Paint::Image { id: AssetId::default(), part: None };
        let opaque = Rect::new(0.0, 4.0, 30.0, 36.0);
        let bitmap = Bitmap { size: Vec2::new(30.0, 40.0), filter: Filter::Linear, opaque };
        let hidden_and_filter = |card: Quad| {
            let quads = [fill(WINDOW, 1.0), card];
            let pieces = visible_pieces(&quads, WINDOW, |_| Some(bitmap));
            let felt = pieces.iter().filter(|piece| piece.sampling.is_none());
            let shown: f32 = felt.map(|piece| rect_of(piece).size().element_product()).sum();
            (96.0 * 64.0 - shown, pieces.last().unwrap().sampling.unwrap().filter)
        };
        let card = Quad { paint, ..fill(Rect::new(10.0, 10.0, 40.0, 50.0), 1.0) };
        assert_eq!(hidden_and_filter(card), (30.0 * 32.0, Filter::Nearest));
        let moved = |by: Affine2| Quad { transform: card.transform * by, ..card };
        let between_pixels = moved(Affine2::from_translation(Vec2::splat(0.5)));
        assert_eq!(hidden_and_filter(between_pixels), (27.0 * 29.0, Filter::Linear));
        assert_eq!(hidden_and_filter(moved(Affine2::from_angle(0.1))), (0.0, Filter::Linear));
    }
}
