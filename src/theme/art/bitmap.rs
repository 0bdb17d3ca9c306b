//! PNG, JPEG, GIF and WebP pictures.

use std::{
    borrow::Cow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use glam::{UVec2, Vec2};
use imagesize::ImageType;
use resvg::{
    tiny_skia::{BlendMode, FilterQuality, IntRect, Paint, Pattern, Pixmap, SpreadMode, Transform},
    usvg::{self, ImageKind},
};

use super::{EXPECTED, fit};
use crate::theme::{
    Rgba,
    error::Problem,
    format::Cell,
    limits::{self, Budget},
    shapes::{Rect, blank, solid, whole},
};

#[derive(Clone)]
pub(in crate::theme) struct Bitmap {
    pub pixels: Arc<Pixmap>,
    /// Its pixels are enlarged as squares.
    pub is_crisp: bool,
    /// Only its alpha counts, and it is drawn in the ink.
    pub is_stencil: bool,
}

pub(in crate::theme) fn is_bitmap(bytes: &[u8]) -> bool {
    use ImageType::{Gif, Jpeg, Png, Webp};
    matches!(imagesize::image_type(bytes), Ok(Png | Jpeg | Gif | Webp))
}

/// Reads only the header, so that too large a picture is refused before it is decoded.
pub(super) fn inspect(bytes: Arc<Vec<u8>>) -> Result<(ImageKind, UVec2), Problem> {
    let size = imagesize::blob_size(&bytes).ok().filter(|_| is_bitmap(&bytes));
    let size = size.ok_or_else(|| Problem::unreadable(EXPECTED, "it is none of them"))?;
    limits::SIDE.allow(size.width.max(size.height) as u64)?;
    limits::PICTURE.allow((size.width * size.height) as u64)?;
    let kind = match imagesize::image_type(&bytes) {
        Ok(ImageType::Jpeg) => ImageKind::JPEG(bytes),
        Ok(ImageType::Gif) => ImageKind::GIF(bytes),
        Ok(ImageType::Webp) => ImageKind::WEBP(bytes),
        _ => ImageKind::PNG(bytes),
    };
    Ok((kind, UVec2::new(size.width as u32, size.height as u32)))
}

/// resvg has the decoders, and offers them only through an SVG.
fn decode_within_svg(kind: &ImageKind, size: UVec2) -> Option<Pixmap> {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}'>\
         <image href='it' image-rendering='optimizeSpeed'/></svg>",
        size.x, size.y
    );
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| Some(kind.clone()));
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).ok()?;
    let mut pixels = Pixmap::new(size.x, size.y)?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels.pixels().iter().any(|pixel| pixel.alpha() > 0).then_some(pixels)
}

impl Bitmap {
    pub(in crate::theme) fn decode(bytes: Vec<u8>, budget: &mut Budget) -> Result<Self, Problem> {
        let (kind, size) = inspect(Arc::new(bytes))?;
        budget.pixels.add(size.element_product().into())?;
        let pixels = catch_unwind(AssertUnwindSafe(|| match &kind {
            ImageKind::PNG(bytes) => Pixmap::decode_png(bytes).ok(),
            _ => decode_within_svg(&kind, size),
        }));
        let pixels = pixels.ok().flatten();
        let pixels = pixels
            .ok_or_else(|| Problem::unreadable(EXPECTED, "it is damaged, or shows nothing"))?;
        Ok(Self { pixels: Arc::new(pixels), is_crisp: false, is_stencil: false })
    }

    pub(in crate::theme) fn size(&self) -> Vec2 {
        whole(&self.pixels).size()
    }

    /// A copy of one cell, so that scaling cannot bleed its neighbours in.
    pub(in crate::theme) fn cut(&self, cell: Cell) -> Result<Self, Problem> {
        let edges = |length: u32, place: u32, places: u32| {
            [place - 1, place].map(|edge| (length * edge / places) as i32)
        };
        let [left, right] = edges(self.pixels.width(), cell.column.0, cell.columns.0);
        let [top, bottom] = edges(self.pixels.height(), cell.row.0, cell.rows.0);
        let pixels = IntRect::from_ltrb(left, top, right, bottom)
            .and_then(|part| self.pixels.clone_rect(part))
            .ok_or_else(|| Problem::unreadable("a grid of cards", "the picture is too small"))?;
        Ok(Self { pixels: Arc::new(pixels), ..*self })
    }

    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect, ink: Rgba, upside_down: bool) {
        let mut pixels = Cow::Borrowed(&*self.pixels);
        // A filter reads only a few pixels, so a large picture has to shrink by halves.
        loop {
            let size = whole(&pixels).size();
            let is_large = size.cmpgt(at.size().max(Vec2::ONE) * 2.0);
            if !is_large.any() {
                break;
            }
            let half = Vec2::select(is_large, (size / 2.0).ceil(), size);
            pixels = Cow::Owned(resized(&pixels, half, FilterQuality::Bilinear));
        }
        // Whole multiples first, so that every square ends up the same size with a sharp edge.
        let size = whole(&pixels).size();
        let times = (at.size() / size).ceil().min(16_384.0 / size).floor().max(Vec2::ONE);
        if self.is_crisp && times != Vec2::ONE {
            pixels = Cow::Owned(resized(&pixels, size * times, FilterQuality::Nearest));
        }
        if self.is_stencil {
            let paint = Paint { blend_mode: BlendMode::SourceIn, ..solid(ink) };
            let all = whole(&pixels);
            all.fill(pixels.to_mut(), &paint);
        }
        let quality = if self.is_crisp { FilterQuality::Bilinear } else { FilterQuality::Bicubic };
        stretch(canvas, &pixels, at, quality, upside_down);
    }

    pub(in crate::theme) fn tile(&self, canvas: &mut Pixmap) {
        let (pixels, in_place) = (Pixmap::as_ref(&self.pixels), Transform::identity());
        let shader =
            Pattern::new(pixels, SpreadMode::Repeat, FilterQuality::Nearest, 1.0, in_place);
        whole(canvas).fill(canvas, &Paint { shader, ..Paint::default() });
    }
}

fn resized(pixels: &Pixmap, size: Vec2, quality: FilterQuality) -> Pixmap {
    let mut canvas = blank(size.as_uvec2());
    let at = whole(&canvas);
    stretch(&mut canvas, pixels, at, quality, false);
    canvas
}

fn stretch(canvas: &mut Pixmap, pixels: &Pixmap, at: Rect, quality: FilterQuality, turned: bool) {
    let place = fit(whole(pixels), at, turned);
    let shader = Pattern::new(pixels.as_ref(), SpreadMode::Pad, quality, 1.0, place);
    at.fill(canvas, &Paint { shader, ..Paint::default() });
}
