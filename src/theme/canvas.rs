//! Plain shapes, for the theme's pictures and the game's own effects.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::{
    self as skia, ColorU8, FillRule, FilterQuality, Paint, Path, PathBuilder, Pattern, Pixmap,
    SpreadMode, Stroke, Transform,
};

use super::Rgba;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub(crate) fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self::from_corners(Vec2::new(left, top), Vec2::new(right, bottom))
    }

    pub(crate) fn from_corners(one: Vec2, other: Vec2) -> Self {
        Self { min: one.min(other), max: one.max(other) }
    }

    pub(crate) fn from_center_size(centre: Vec2, size: Vec2) -> Self {
        Self::from_corners(centre - size / 2.0, centre + size / 2.0)
    }

    pub(crate) fn sized(size: Vec2) -> Self {
        Self::from_corners(Vec2::ZERO, size)
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn width(self) -> f32 {
        self.size().x
    }

    pub(crate) fn height(self) -> f32 {
        self.size().y
    }

    pub(crate) fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    pub(crate) fn inflate(self, by: f32) -> Self {
        Self { min: (self.min - by).min(self.max + by), max: self.max + by }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The intersection of this rectangle and another.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        min.cmple(max).all().then_some(Self { min, max })
    }

    pub(super) fn fill(self, canvas: &mut Pixmap, paint: &Paint) {
        // Fill it as a path, because `fill_rect` skips anything less than a pixel across.
        if let Some(rect) = skia::Rect::from_ltrb(self.min.x, self.min.y, self.max.x, self.max.y) {
            let path = PathBuilder::from_rect(rect);
            canvas.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
        }
    }
}

/// A transparent picture of at least one pixel.
pub(crate) fn blank(size: UVec2) -> Pixmap {
    let size = size.clamp(UVec2::ONE, UVec2::splat(16_384));
    Pixmap::new(size.x, size.y).expect("the size is within bounds")
}

pub(crate) fn whole(canvas: &Pixmap) -> Rect {
    Rect::sized(UVec2::new(canvas.width(), canvas.height()).as_vec2())
}

/// The path, or one that draws nothing if it has no points or no finite ones.
fn finish(path: PathBuilder) -> Path {
    let nowhere = || skia::Rect::from_xywh(-1e6, -1e6, 1.0, 1.0).expect("it is finite");
    path.finish().unwrap_or_else(|| PathBuilder::from_rect(nowhere()))
}

#[cfg(feature = "app")]
pub(crate) fn polyline(points: &[Vec2]) -> Path {
    let mut path = PathBuilder::new();
    points.iter().take(1).for_each(|point| path.move_to(point.x, point.y));
    points.iter().skip(1).for_each(|point| path.line_to(point.x, point.y));
    finish(path)
}

pub(crate) fn rounded(rect: impl Into<Rect>, radius: f32) -> Path {
    // The length of a cubic Bézier curve's handles that makes a quarter circle of radius 1.
    const HANDLE: f32 = 0.5523;
    let rect = rect.into();
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let corners = [
        (Vec2::new(rect.max.x, rect.min.y), Vec2::X),
        (rect.max, Vec2::Y),
        (Vec2::new(rect.min.x, rect.max.y), Vec2::NEG_X),
        (rect.min, Vec2::NEG_Y),
    ];
    let mut path = PathBuilder::new();
    path.move_to(rect.min.x + radius, rect.min.y);
    for (corner, heading) in corners {
        let (start, end) = (corner - heading * radius, corner + heading.perp() * radius);
        let (first, second) = (start.lerp(corner, HANDLE), end.lerp(corner, HANDLE));
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
    finish(path)
}

pub(crate) fn solid(colour: impl Into<Rgba>) -> Paint<'static> {
    let Rgba([red, green, blue, alpha]) = colour.into();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub(crate) fn fill(canvas: &mut Pixmap, path: &Path, colour: impl Into<Rgba>) {
    canvas.fill_path(path, &solid(colour), FillRule::Winding, Transform::identity(), None);
}

pub(crate) fn pen(width: f32) -> Stroke {
    let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
    Stroke { width, line_cap, line_join, ..Stroke::default() }
}

pub(crate) fn stroke(canvas: &mut Pixmap, path: &Path, colour: impl Into<Rgba>, width: f32) {
    canvas.stroke_path(path, &solid(colour), &pen(width), Transform::identity(), None);
}

/// Sets each pixel to the colour that `colour_at` gives for its centre.
pub(crate) fn shade(canvas: &mut Pixmap, mut colour_at: impl FnMut(Vec2) -> [u8; 4]) {
    let width = canvas.width() as usize;
    for (y, row) in canvas.pixels_mut().chunks_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let [red, green, blue, alpha] = colour_at(Vec2::new(x as f32, y as f32) + 0.5);
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
    }
}

/// Copies the part of a layer that is within a path.
pub(super) fn copy_within(canvas: &mut Pixmap, layer: &Pixmap, path: &Path) {
    let in_place = Transform::identity();
    let shader =
        Pattern::new(layer.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, in_place);
    canvas.fill_path(
        path,
        &Paint { shader, ..Paint::default() },
        FillRule::Winding,
        in_place,
        None,
    );
}

pub(super) fn paste(canvas: &mut Pixmap, picture: &Pixmap, at: Vec2, opacity: f32) {
    let paint = skia::PixmapPaint { opacity, ..skia::PixmapPaint::default() };
    let at = at.round().as_ivec2();
    canvas.draw_pixmap(at.x, at.y, picture.as_ref(), &paint, Transform::identity(), None);
}

/// The transform that maps one rectangle onto another.
pub(super) fn fit(from: Rect, to: Rect, upside_down: bool) -> Transform {
    let scale = to.size() / from.size();
    let (scale, origin) = if upside_down { (-scale, to.max) } else { (scale, to.min) };
    let Vec2 { x, y } = origin - from.min * scale;
    Transform::from_row(scale.x, 0.0, 0.0, scale.y, x, y)
}
