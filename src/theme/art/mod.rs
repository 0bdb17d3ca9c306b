//! One picture of a theme, ready to be drawn at any size.

mod bitmap;
mod credits;
mod curves;
mod draw_cost;
mod edges;
mod lettering;
mod parse_cost;
mod selectors;
mod svg;
mod xml;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

pub(super) use self::{
    bitmap::{Bitmap, is_bitmap, version_for_format},
    credits::credits_in,
    svg::{Drawing, Element, Source, unpack},
};
use super::{
    Rgba,
    canvas::{Rect, blank, whole},
};

#[derive(Clone)]
pub(super) enum Art {
    Drawing(Arc<Drawing>),
    Element(Arc<Element>),
    Bitmap(Arc<Bitmap>),
}

impl Art {
    /// The picture's size in its own pixels.
    pub(super) fn size(&self, ink: Rgba) -> Vec2 {
        match self {
            Self::Drawing(drawing) => drawing.size(ink),
            Self::Element(element) => element.bounds.size(),
            Self::Bitmap(bitmap) => bitmap.size(),
        }
    }

    /// The picture's width divided by its height.
    pub(super) fn aspect_ratio(&self, ink: Rgba) -> f32 {
        let size = self.size(ink);
        Some(size.x / size.y).filter(|shape| shape.is_normal()).unwrap_or(1.0).clamp(0.01, 100.0)
    }

    /// Stretches it over a rectangle, with `ink` for `currentColor`.
    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect, ink: Rgba, upside_down: bool) {
        // If the renderer panics on an odd picture, leave it undrawn and let the game go on.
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

    /// Draws a whole card. A card from a sheet is cropped to remove the margin in which some decks
    /// paint a shadow.
    pub(super) fn card(&self, size: UVec2, ink: Rgba) -> Pixmap {
        let mut canvas = self.picture(size, ink);
        let (all, body) = (whole(&canvas), body_of(&canvas));
        if matches!(self, Self::Element(_)) && (all.size() - body.size()).max_element() > 2.0 {
            let scale = all.size() / body.size();
            let at = Rect::from_corners(-body.min * scale, (all.max - body.min) * scale);
            canvas = blank(size);
            self.draw(&mut canvas, at, ink, false);
        }
        canvas
    }
}

/// Where the card is in a picture of one: the whole picture, without any narrow transparent margin.
pub(super) fn body_of(picture: &Pixmap) -> Rect {
    let size = whole(picture).size().as_uvec2();
    let margins = |length: u32, point: &dyn Fn(u32) -> UVec2| {
        let is_solid = |place: u32| {
            picture.pixel(point(place).x, point(place).y).is_some_and(|pixel| pixel.alpha() > 200)
        };
        let near = (0..length / 12).find(|&step| is_solid(step));
        let far = (0..length / 12).find(|&step| is_solid(length - 1 - step));
        [near.unwrap_or(0) as f32, (length - far.unwrap_or(0)) as f32]
    };
    let [left, right] = margins(size.x, &|x| UVec2::new(x, size.y / 2));
    let [top, bottom] = margins(size.y, &|y| UVec2::new(size.x / 2, y));
    Rect::new(left, top, right, bottom)
}

/// Stretches one of the game's own SVG files over a rectangle, with `ink` for `currentColor`.
pub(crate) fn icon(
    canvas: &mut Pixmap,
    svg: &'static str,
    ink: impl Into<Rgba>,
    at: impl Into<Rect>,
) {
    let drawing = Drawing::lazy(Source::trusted(svg.to_owned()));
    Art::Drawing(drawing.into()).draw(canvas, at.into(), ink.into(), false);
}
