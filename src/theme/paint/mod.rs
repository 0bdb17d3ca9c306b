//! Draws a theme's pictures at the exact size at which they are shown.

#[cfg(not(target_family = "wasm"))]
mod contact_sheet;
mod face;
#[cfg(any(test, feature = "app"))]
mod sample;
mod table;

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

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

/// Cheap to make: what has been parsed stays with the theme.
#[derive(Clone, Debug)]
pub(crate) struct Painter {
    theme: Theme,
    access: ColourSettings,
    palette: Palette,
}

impl Painter {
    pub(crate) fn new(theme: Theme, access: ColourSettings) -> Self {
        Self { palette: theme.palette(access), theme, access }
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
        self.theme.ink(suit, self.access)
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn suit(&self, suit: Suit, ink: impl Into<Rgba>, size: UVec2) -> Pixmap {
        self.theme.0.deck.suits[&Card::new(crate::rules::Rank::ACE, suit)].picture(size, ink.into())
    }

    fn card_size(&self, width: f32) -> UVec2 {
        (Vec2::new(1.0, self.theme.card_height()) * width).round().as_uvec2()
    }

    /// Puts a card down, with a likeness of its shadow.
    fn lay(&self, canvas: &mut Pixmap, card: &Pixmap, at: Vec2) {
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
        let art = &self.theme.0.deck.ranks[&card];
        let at = Rect::from_corners(at, at + Vec2::new(art.shape(ink).min(2.0), 1.0) * height);
        art.draw(canvas, at, ink, false);
        at.max.x
    }
}

/// Paints a batch on a few cores, or on this thread where there are no others. It keeps the order.
pub(crate) fn in_parallel<T: Sync, R: Send + Sync>(
    orders: &[T],
    paint: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let painted: Vec<_> = orders.iter().map(|_| OnceLock::new()).collect();
    // One court takes as long as forty number cards, so each thread takes the next when it is free.
    let next = AtomicUsize::new(0);
    let work = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for place in places.take_while(|&place| place < orders.len()) {
            painted[place].get_or_init(|| paint(&orders[place]));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(orders.len()).min(4);
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    painted.into_iter().filter_map(OnceLock::into_inner).collect()
}
