//! One picture of a theme, ready to be drawn at any size.

mod bitmap;
mod credits;
mod svg;
mod weight;
mod work;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};

pub(super) use self::{
    bitmap::{Bitmap, is_bitmap},
    credits::credits_in,
    svg::{Drawing, Element, Source, unpack},
};
use super::{
    Rgba,
    shapes::{Rect, blank, whole},
};

#[derive(Clone)]
pub(super) enum Art {
    Drawing(Arc<Drawing>),
    Element(Arc<Element>),
    Bitmap(Arc<Bitmap>),
}

impl Art {
    /// In its own pixels.
    pub(super) fn size(&self, ink: Rgba) -> Vec2 {
        match self {
            Self::Drawing(drawing) => drawing.size(ink),
            Self::Element(element) => element.bounds.size(),
            Self::Bitmap(bitmap) => bitmap.size(),
        }
    }

    /// Its width for a height of 1.
    pub(super) fn shape(&self, ink: Rgba) -> f32 {
        let size = self.size(ink);
        Some(size.x / size.y).filter(|shape| shape.is_normal()).unwrap_or(1.0).clamp(0.01, 100.0)
    }

    /// Stretches it over a rectangle, with `ink` for `currentColor`.
    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect, ink: Rgba, upside_down: bool) {
        // What is too odd for the renderer stays undrawn, and the game goes on.
        let _ = catch_unwind(AssertUnwindSafe(|| match self {
            Self::Drawing(drawing) => drawing.draw(canvas, at, ink, upside_down),
            Self::Element(element) => element.draw(canvas, at),
            Self::Bitmap(bitmap) => bitmap.draw(canvas, at, ink, upside_down),
        }));
    }

    pub(super) fn picture(&self, size: UVec2, ink: Rgba) -> Pixmap {
        let mut canvas = blank(size);
        let at = whole(&canvas);
        self.draw(&mut canvas, at, ink, false);
        canvas
    }
}

/// Takes one rectangle to another.
fn fit(from: Rect, to: Rect, upside_down: bool) -> Transform {
    let scale = to.size() / from.size();
    let (scale, origin) = if upside_down { (-scale, to.max) } else { (scale, to.min) };
    let Vec2 { x, y } = origin - from.min * scale;
    Transform::from_row(scale.x, 0.0, 0.0, scale.y, x, y)
}
