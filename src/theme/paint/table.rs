//! The table, and the places of empty piles on it.

use glam::{UVec2, Vec2, Vec3};
use resvg::tiny_skia::{Color, Pixmap};

use super::Painter;
use crate::{
    rules::{Card, PileId, Rank},
    theme::{
        Rgba,
        art::{Art, Bitmap, icon},
        canvas::{Rect, blank, fill, paste, rounded, shade, stroke, whole},
        format::Table,
    },
};

const RESTART: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icons/restart.svg"));
const CHECK: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icons/check.svg"));

impl Painter {
    /// Draws the table. The picture is opaque.
    pub(crate) fn table(&self, size: UVec2) -> Pixmap {
        let mut canvas = blank(size);
        let ends = [self.palette.felt_centre, self.palette.felt_edge];
        let [red, green, blue, _] = self.palette.felt_edge.0;
        canvas.fill(Color::from_rgba8(red, green, blue, 255));
        let glow = |point: Vec2| {
            let from_light = (point - Vec2::new(0.5, 0.38)) * Vec2::new(1.25, 1.1);
            (from_light.length_squared() * 1.25).min(1.0)
        };
        match self.theme.scheme(self.colour_settings).table {
            Table::Colour(_) => {}
            Table::Gradient { .. } => blend(&mut canvas, ends, (0.0, 1.0), |point| point.y),
            Table::Glow { .. } => blend(&mut canvas, ends, (0.0, 1.0), glow),
            Table::Felt { .. } => blend(&mut canvas, ends, (0.06, 0.0), glow),
            Table::Picture { ref picture, tile: true } => tile(&mut canvas, picture),
            Table::Picture { ref picture, tile: false } => {
                let at = whole(&canvas);
                let shape = Vec2::new(picture.aspect_ratio(Rgba::BLACK).clamp(0.2, 5.0), 1.0);
                let size = shape * (at.size() / shape).max_element();
                picture.draw(
                    &mut canvas,
                    Rect::from_center_size(at.center(), size),
                    Rgba::BLACK,
                    false,
                );
            }
        }
        canvas
    }

    pub(crate) fn marker(&self, pile: PileId, size: UVec2) -> Pixmap {
        let first = match pile {
            PileId::Foundation(suit) => Some(Card::new(Rank::ACE, suit)),
            PileId::KingFoundation(suit) => Some(Card::new(Rank::KING, suit)),
            _ => None,
        };
        self.marker_showing(pile, first, size)
    }

    /// The place of a foundation that starts with this card.
    #[cfg(feature = "app")]
    pub(crate) fn foundation_marker(&self, first: Card, size: UVec2) -> Pixmap {
        self.marker_showing(PileId::Foundation(first.suit()), Some(first), size)
    }

    /// The place of a column that takes only one rank while it is empty.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn column_marker(&self, rank: Rank, size: UVec2) -> Pixmap {
        let mut canvas = self.marker(PileId::Column(0), size);
        let (card, ink) = (Card::new(rank, crate::rules::Suit::Spades), self.palette.marker);
        let (at, art) = (whole(&canvas), self.theme.rank(card));
        let (mut letter, opaque) = (blank(size), ink.with_alpha(1.0));
        let shape = Vec2::new(art.aspect_ratio(opaque).min(2.0), 1.0);
        let place = Rect::from_center_size(at.center(), shape * at.width() * 0.4);
        art.draw(&mut letter, place, opaque, false);
        paste(&mut canvas, &letter, Vec2::ZERO, ink.alpha());
        canvas
    }

    fn marker_showing(&self, pile: PileId, first: Option<Card>, size: UVec2) -> Pixmap {
        let (markers, palette) = (&self.theme.0.markers, self.palette);
        let picture = match (pile, first) {
            (_, Some(first)) => self.theme.foundation(first),
            (PileId::Cell(_), _) => markers.cell.clone(),
            (PileId::Stock, _) => markers.stock.clone(),
            _ => markers.column.clone(),
        };
        if let Some(picture) = picture {
            let mut canvas = picture.picture(size, palette.marker);
            // Add an outline, because the picture may be hard to see on the high-contrast table.
            if self.colour_settings.high_contrast {
                self.outline(&mut canvas, palette.marker);
            }
            return canvas;
        }

        let mut canvas = blank(size);
        let at = whole(&canvas);
        let (width, line) = (at.width(), marker_line(at));
        let well = rounded(at.inflate(-line / 2.0 - 1.0), width * self.theme.corner());
        fill(&mut canvas, &well, palette.marker_well);
        let is_plain = matches!(pile, PileId::Column(_) | PileId::Reserve(_) | PileId::Waste);
        let faint = palette.marker.with_alpha(palette.marker.alpha() * 0.5);
        self.outline(&mut canvas, if is_plain { faint } else { palette.marker });

        let middle = |size: f32| Rect::from_center_size(at.center(), Vec2::splat(width * size));
        let mut emblem = blank(size);
        let ink = palette.marker.with_alpha(1.0);
        match (pile, first) {
            (_, Some(first)) => {
                self.draw_suit(&mut emblem, first, ink, middle(0.44), false);
                let corner =
                    Vec2::new(0.09, 0.08).max(Vec2::splat(self.theme.corner() * 0.32)) * width;
                self.draw_rank(&mut emblem, first, ink, corner, width * 0.16);
            }
            (PileId::Stock, _) => icon(&mut emblem, RESTART, ink, middle(0.5)),
            (PileId::Discard, _) => icon(&mut emblem, CHECK, ink, middle(0.5)),
            (PileId::Cell(_), _) => stroke(&mut emblem, &rounded(middle(0.24), width), ink, line),
            _ => {}
        }
        paste(&mut canvas, &emblem, Vec2::ZERO, palette.marker.alpha());
        canvas
    }

    fn outline(&self, canvas: &mut Pixmap, colour: Rgba) {
        let at = whole(canvas);
        let line = marker_line(at);
        let outline = rounded(at.inflate(-line / 2.0 - 1.0), at.width() * self.theme.corner());
        stroke(canvas, &outline, colour, line);
    }
}

fn marker_line(at: Rect) -> f32 {
    (at.width() / 70.0).round().max(1.0)
}

/// Fills the canvas with a mix of two colours. `share` gives the mix for each point, whose
/// coordinates run from 0 to 1. Felt texture (`nap`) or a dither hides the banding of such a gentle
/// gradient.
fn blend(canvas: &mut Pixmap, ends: [Rgba; 2], (nap, dither): (f32, f32), share: fn(Vec2) -> f32) {
    let size = whole(canvas).size();
    let [from, to] =
        ends.map(|Rgba([red, green, blue, _])| Vec3::from([red, green, blue].map(f32::from)));
    let (mut noise, mut fibre) = (1_u32, 0.0);
    shade(canvas, |point| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let grain = (noise >> 24) as f32 / 255.0;
        fibre = fibre * 0.35 + (grain - 0.5);
        let colour = from.lerp(to, share(point / size)) * (1.0 + fibre * nap) + grain * dither;
        [colour.x as u8, colour.y as u8, colour.z as u8, 255]
    });
}

fn tile(canvas: &mut Pixmap, picture: &Art) {
    match picture {
        Art::Bitmap(bitmap) => bitmap.tile(canvas),
        _ => {
            let size = picture.size(Rgba::BLACK).round().min(Vec2::splat(2048.0)).as_uvec2();
            Bitmap::new(picture.picture(size, Rgba::BLACK)).tile(canvas);
        }
    }
}
