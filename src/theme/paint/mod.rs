//! Draws a theme's pictures at the exact size at which they are shown.

#[cfg(not(target_family = "wasm"))]
mod contact_sheet;
mod face;
#[cfg(any(test, feature = "app"))]
mod sample;
mod table;

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{
    ColourSettings, Palette, Rgba, Theme,
    canvas::{Rect, fill, paste, rounded, whole},
};
use crate::rules::{Card, Suit};

/// The usual height of the rank, and the margin above it, for a card width of 1.
pub(crate) const RANK_HEIGHT: f32 = 0.164;
pub(crate) const RANK_MARGIN: f32 = 0.032;
/// How much of a buried card's width shows in the waste's fan.
#[cfg(any(test, feature = "app"))]
pub(crate) const WASTE_FAN: f32 = 0.52;

/// Draws the pictures of a theme. It is cheap to make, because parsed pictures are cached in the
/// theme.
#[derive(Clone, Debug)]
pub(crate) struct Painter {
    theme: Theme,
    colour_settings: ColourSettings,
    palette: Palette,
}

impl Painter {
    pub(crate) fn new(theme: Theme, colour_settings: ColourSettings) -> Self {
        Self { palette: theme.palette(colour_settings), theme, colour_settings }
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn palette(&self) -> Palette {
        self.palette
    }

    pub(crate) fn ink(&self, suit: Suit) -> Rgba {
        self.theme.ink(suit, self.colour_settings)
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn suit(&self, suit: Suit, ink: impl Into<Rgba>, size: UVec2) -> Pixmap {
        self.theme.0.deck.suits[&Card::new(crate::rules::Rank::ACE, suit)].picture(size, ink.into())
    }

    fn card_size(&self, width: f32) -> UVec2 {
        (Vec2::new(1.0, self.theme.card_height()) * width).round().as_uvec2()
    }

    /// Draws a card with an approximation of its shadow.
    fn draw_with_shadow(&self, canvas: &mut Pixmap, card: &Pixmap, at: Vec2) {
        const RINGS: u8 = 6;
        let (size, shadow) = (whole(card).size(), self.theme.shadow());
        let corner = at.round() + Vec2::Y * shadow.drop * size.x;
        let strength = if shadow.blur < 0.02 { 0.2 } else { 0.06 };
        let colour = shadow.colour.with_alpha(shadow.colour.alpha() * strength);
        for ring in 0..RINGS {
            let reach = shadow.blur * size.x * 0.5 * f32::from(ring) / f32::from(RINGS);
            let around = Rect::from_corners(corner, corner + size).inflate(reach);
            fill(canvas, &rounded(around, self.theme.corner() * size.x + reach), colour);
        }
        paste(canvas, card, at, 1.0);
    }

    fn draw_suit(&self, canvas: &mut Pixmap, card: Card, ink: Rgba, at: Rect, upside_down: bool) {
        self.theme.0.deck.suits[&card].draw(canvas, at, ink, upside_down);
    }

    /// Draws a rank from its top left corner, and returns its right edge.
    fn draw_rank(&self, canvas: &mut Pixmap, card: Card, ink: Rgba, at: Vec2, height: f32) -> f32 {
        let art = self.theme.rank(card);
        let at =
            Rect::from_corners(at, at + Vec2::new(art.aspect_ratio(ink).min(2.0), 1.0) * height);
        art.draw(canvas, at, ink, false);
        at.max.x
    }
}

/// Paints a batch on up to four cores, or on this thread if there are no others. The results are in
/// the order of the batch.
pub(crate) fn in_parallel<T: Sync, R: Send>(batch: &[T], paint: impl Fn(&T) -> R + Sync) -> Vec<R> {
    #[cfg(not(target_family = "wasm"))]
    {
        use rayon::{ThreadPoolBuilder, prelude::*};

        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = cores.min(batch.len()).min(4);
        if threads > 1
            && let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build()
        {
            // One court card takes as long as forty number cards, so each picture is its own task.
            return pool.install(|| batch.par_iter().with_max_len(1).map(&paint).collect());
        }
    }
    batch.iter().map(paint).collect()
}
