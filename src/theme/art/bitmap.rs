//! PNG, JPEG, GIF, WebP, BMP and PPM pictures.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    io::Cursor,
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError},
};

use glam::{UVec2, Vec2};
use image::{ImageFormat, ImageReader};
use imagesize::ImageType;
use resvg::{
    tiny_skia::{
        BlendMode, ColorU8, FilterQuality, IntRect, Paint, Pattern, Pixmap, SpreadMode, Transform,
    },
    usvg::{self, ImageKind},
};

use crate::theme::{
    Rgba,
    canvas::{Rect, blank, fit, solid, whole},
    error::Problem,
    format::{Cell, Version},
    limits::{self, Budget},
};

#[derive(Clone)]
pub(in crate::theme) struct Bitmap {
    pixels: Arc<Pixmap>,
    /// A cache of smaller copies, by size. A pip is drawn hundreds of times, and a large picture
    /// would otherwise be shrunk each time.
    shrunk: Arc<Mutex<HashMap<UVec2, Arc<Pixmap>>>>,
    /// Whether its pixels are enlarged as sharp squares.
    is_pixel_art: bool,
    /// Whether only its alpha is used, and it is drawn in the colour of the ink.
    is_stencil: bool,
}

pub(in crate::theme) fn is_bitmap(bytes: &[u8]) -> bool {
    is_for_resvg(bytes) || uncompressed_format(bytes).is_some()
}

/// The oldest version of the theme format that reads this kind of bitmap.
pub(in crate::theme) fn version_for_format(bytes: &[u8]) -> Version {
    if uncompressed_format(bytes).is_some() { Version::Two } else { Version::One }
}

fn is_for_resvg(bytes: &[u8]) -> bool {
    use ImageType::{Gif, Jpeg, Png, Webp};
    matches!(imagesize::image_type(bytes), Ok(Png | Jpeg | Gif | Webp))
}

/// BMP and PPM, which resvg does not read.
fn uncompressed_format(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok();
    format.filter(|format| matches!(format, ImageFormat::Bmp | ImageFormat::Pnm))
}

fn damaged() -> Problem {
    Problem::not_a_picture("it is damaged, or shows nothing")
}

fn allow_size(width: u64, height: u64) -> Result<UVec2, Problem> {
    limits::SIDE.allow(width.max(height))?;
    limits::PICTURE.allow(width * height)?;
    Ok(UVec2::new(width as u32, height as u32))
}

/// Finds a bitmap's kind and size from its header, so that a picture that is too large is refused
/// before it is decoded.
pub(super) fn inspect(bytes: Arc<Vec<u8>>) -> Result<(ImageKind, UVec2), Problem> {
    if !is_for_resvg(&bytes) {
        let expected = "a PNG, JPEG, GIF or WebP bitmap in each <image>";
        return Err(Problem::unreadable(expected, "one has something else"));
    }
    let size = imagesize::blob_size(&bytes).map_err(|_| damaged())?;
    let size = allow_size(size.width as u64, size.height as u64)?;
    let kind = match imagesize::image_type(&bytes) {
        Ok(ImageType::Jpeg) => ImageKind::JPEG(bytes),
        Ok(ImageType::Gif) => ImageKind::GIF(bytes),
        Ok(ImageType::Webp) => ImageKind::WEBP(bytes),
        _ => ImageKind::PNG(bytes),
    };
    Ok((kind, size))
}

fn decode_compressed(bytes: Vec<u8>, budget: &mut Budget) -> Result<Pixmap, Problem> {
    let (kind, size) = inspect(Arc::new(bytes))?;
    budget.pixels.add(size.element_product().into())?;
    let pixels = match &kind {
        ImageKind::PNG(bytes) => Pixmap::decode_png(bytes).ok(),
        _ => decode_within_svg(&kind, size),
    };
    pixels.ok_or_else(damaged)
}

fn decode_uncompressed(
    bytes: &[u8],
    format: ImageFormat,
    budget: &mut Budget,
) -> Result<Pixmap, Problem> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(|_| damaged())?;
    let size = allow_size(width.into(), height.into())?;
    budget.pixels.add(size.element_product().into())?;
    let decoded = reader().decode().map_err(|_| damaged())?.into_rgba8();
    let mut pixels = Pixmap::new(width, height).ok_or_else(damaged)?;
    for (pixel, &image::Rgba([red, green, blue, alpha])) in
        pixels.pixels_mut().iter_mut().zip(decoded.pixels())
    {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixels)
}

/// Decodes a bitmap by wrapping it in an SVG, which is the only way to use resvg's decoders.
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
    pub(in crate::theme) fn new(pixels: Pixmap) -> Self {
        Self {
            pixels: Arc::new(pixels),
            shrunk: Arc::default(),
            is_pixel_art: false,
            is_stencil: false,
        }
    }

    pub(in crate::theme) fn decode(bytes: Vec<u8>, budget: &mut Budget) -> Result<Self, Problem> {
        let decode = || match uncompressed_format(&bytes) {
            Some(format) => decode_uncompressed(&bytes, format, budget),
            None => decode_compressed(bytes, budget),
        };
        catch_unwind(AssertUnwindSafe(decode)).map_err(|_| damaged())?.map(Self::new)
    }

    /// The same pixels, drawn in another way.
    pub(in crate::theme) fn styled(&self, is_pixel_art: bool, is_stencil: bool) -> Self {
        Self { is_pixel_art, is_stencil, ..self.clone() }
    }

    /// A copy with changed pixels, which is drawn in the same way.
    pub(super) fn edited(&self, edit: impl FnOnce(&mut Pixmap)) -> Self {
        let mut pixels = Pixmap::clone(&self.pixels);
        edit(&mut pixels);
        Self::new(pixels).styled(self.is_pixel_art, self.is_stencil)
    }

    pub(super) fn colour_at(&self, place: UVec2) -> Option<Rgba> {
        let colour = self.pixels.pixel(place.x, place.y)?.demultiply();
        Some(Rgba([colour.red(), colour.green(), colour.blue(), colour.alpha()]))
    }

    pub(in crate::theme) fn has_more_colours_than(&self, most: usize) -> bool {
        let mut colours = HashSet::new();
        self.pixels.data().chunks(4).any(|colour| colours.insert(colour) && colours.len() > most)
    }

    pub(in crate::theme) fn size(&self) -> Vec2 {
        whole(&self.pixels).size()
    }

    /// Copies one cell of a grid. It is a copy so that scaling cannot blend in its neighbours.
    pub(in crate::theme) fn cut(&self, cell: Cell) -> Result<Self, Problem> {
        let edges = |length: u32, place: u32, places: u32| {
            [place - 1, place].map(|edge| (length * edge / places) as i32)
        };
        let [left, right] = edges(self.pixels.width(), cell.column.0, cell.columns.0);
        let [top, bottom] = edges(self.pixels.height(), cell.row.0, cell.rows.0);
        let pixels = IntRect::from_ltrb(left, top, right, bottom)
            .and_then(|part| self.pixels.clone_rect(part))
            .ok_or_else(|| Problem::unreadable("a grid of cards", "the picture is too small"))?;
        Ok(Self::new(pixels).styled(self.is_pixel_art, self.is_stencil))
    }

    /// The picture at no more than twice the size at which it will be drawn. A scaling filter reads
    /// only a few pixels, so a large picture must be halved repeatedly.
    fn shrunk_for(&self, drawn: Vec2) -> Arc<Pixmap> {
        let halve = |&size: &Vec2| {
            let is_large = size.cmpgt(drawn.max(Vec2::ONE) * 2.0);
            is_large.any().then(|| Vec2::select(is_large, (size / 2.0).ceil(), size))
        };
        let halves: Vec<Vec2> = iter::successors(halve(&self.size()), halve).collect();
        let Some(smallest) = halves.last() else { return self.pixels.clone() };
        let shrink = || {
            halves.iter().fold(self.pixels.clone(), |pixels, &half| {
                Arc::new(resized(&pixels, half, FilterQuality::Bilinear))
            })
        };
        let mut shrunk = self.shrunk.lock().unwrap_or_else(PoisonError::into_inner);
        shrunk.entry(smallest.as_uvec2()).or_insert_with(shrink).clone()
    }

    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect, ink: Rgba, upside_down: bool) {
        let shrunk = self.shrunk_for(at.size());
        let mut pixels = Cow::Borrowed(&*shrunk);
        // Enlarge pixel art by a whole number first, so that all its squares are the same size and
        // sharp.
        let size = whole(&pixels).size();
        let times = (at.size() / size).ceil().min(16_384.0 / size).floor().max(Vec2::ONE);
        if self.is_pixel_art && times != Vec2::ONE {
            pixels = Cow::Owned(resized(&pixels, size * times, FilterQuality::Nearest));
        }
        if self.is_stencil {
            let paint = Paint { blend_mode: BlendMode::SourceIn, ..solid(ink) };
            let all = whole(&pixels);
            all.fill(pixels.to_mut(), &paint);
        }
        let quality =
            if self.is_pixel_art { FilterQuality::Bilinear } else { FilterQuality::Bicubic };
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
