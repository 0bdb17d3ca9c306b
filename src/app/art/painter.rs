//! Draws a picture from the theme's SVG parts and plain shapes.

use std::collections::HashMap;

use bevy::prelude::*;
use resvg::{
    tiny_skia::{self as skia, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke},
    usvg,
};

use super::{Format, Icon, Look, Picture, effects, embedded};
use crate::rules::{Card, PileId, Rank, Suit};

/// A card's corner radius for a width of 1.
pub(super) const CORNER: f32 = 0.062;

pub(super) struct Painter {
    pub look: Look,
    /// Parsed files, by their text's address and their ink.
    parsed: HashMap<(usize, [u8; 4]), usvg::Tree>,
}

impl Painter {
    pub fn new(look: Look) -> Self {
        Self { look, parsed: HashMap::new() }
    }

    pub fn paint(&mut self, picture: Picture, format: Format) -> Pixmap {
        let mut canvas = blank(format.size);
        let whole = Rect::from_corners(Vec2::ZERO, format.size.as_vec2());
        match picture {
            Picture::Face(card) | Picture::Example(card) => {
                self.face(&mut canvas, whole, card, format.rank_height)
            }
            Picture::Back => self.back(&mut canvas, whole),
            Picture::Marker(pile) => self.marker(&mut canvas, whole, pile),
            Picture::Arrow { up } => self.arrow(&mut canvas, whole, up),
            Picture::Felt => effects::felt(&mut canvas, &self.look.palette),
            Picture::Shadow => effects::shadow(&mut canvas),
            Picture::Halo => effects::halo(&mut canvas, false),
            Picture::DashedHalo => effects::halo(&mut canvas, true),
            Picture::Cursor => effects::cursor(&mut canvas),
            Picture::Icon(icon, _) => self.svg(&mut canvas, icon.svg(), Color::WHITE, whole, false),
            Picture::Miniature(rules, _) => self.miniature(&mut canvas, whole, rules),
        }
        canvas
    }

    /// The theme's file for a card, by one of its path patterns.
    pub fn part(pattern: &str, card: Card) -> &'static str {
        embedded::theme_file(
            &pattern.replace("{rank}", card.rank().name()).replace("{suit}", card.suit().name()),
        )
    }

    pub fn tree(&mut self, svg: &'static str, ink: Color) -> &usvg::Tree {
        let ink = ink.to_srgba();
        self.parsed.entry((svg.as_ptr().addr(), ink.to_u8_array())).or_insert_with(|| {
            let inked = svg.replace("currentColor", &ink.to_hex());
            usvg::Tree::from_str(&inked, &default(), &default())
                .expect("the built-in art is valid SVG")
        })
    }

    /// Draws a file stretched over a rectangle.
    pub fn svg(
        &mut self,
        canvas: &mut Pixmap,
        svg: &'static str,
        ink: Color,
        at: Rect,
        upside_down: bool,
    ) {
        let tree = self.tree(svg, ink);
        let scale = at.size() / Vec2::new(tree.size().width(), tree.size().height());
        let (scale, origin) = if upside_down { (-scale, at.max) } else { (scale, at.min) };
        let transform = skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y);
        resvg::render(tree, transform, &mut canvas.as_mut());
    }

    pub fn suit(
        &mut self,
        canvas: &mut Pixmap,
        suit: Suit,
        ink: Color,
        at: Rect,
        upside_down: bool,
    ) {
        let svg = Self::part(&self.look.art.suit, Card::new(Rank::ACE, suit));
        self.svg(canvas, svg, ink, at, upside_down);
    }

    fn marker(&mut self, canvas: &mut Pixmap, at: Rect, pile: PileId) {
        let palette = self.look.palette;
        let (width, line) = (at.width(), (at.width() / 70.0).round().max(1.0));
        let outline = rounded(at.inflate(-line / 2.0 - 1.0), width * CORNER);
        fill(canvas, &outline, palette.marker_well);
        let is_plain = matches!(pile, PileId::Column(_) | PileId::Reserve(_) | PileId::Waste);
        let faint = palette.marker.with_alpha(palette.marker.alpha() * 0.5);
        stroke(canvas, &outline, if is_plain { faint } else { palette.marker }, line);

        let middle = |size: f32| Rect::from_center_size(at.center(), Vec2::splat(width * size));
        let mut emblem = blank(at.size().as_uvec2());
        let ink = palette.marker.with_alpha(1.0);
        match pile {
            PileId::Foundation(suit) | PileId::KingFoundation(suit) => {
                self.suit(&mut emblem, suit, ink, middle(0.44), false);
                let first = if pile == PileId::Foundation(suit) { Rank::ACE } else { Rank::KING };
                let corner = at.min + Vec2::new(0.09, 0.08) * width;
                self.rank(&mut emblem, Card::new(first, suit), ink, corner, width * 0.16);
            }
            PileId::Stock => self.svg(&mut emblem, Icon::Restart.svg(), ink, middle(0.5), false),
            PileId::Cell(_) => stroke(&mut emblem, &rounded(middle(0.24), width), ink, line),
            _ => {}
        }
        let paint = skia::PixmapPaint { opacity: palette.marker.alpha(), ..default() };
        canvas.draw_pixmap(0, 0, emblem.as_ref(), &paint, skia::Transform::identity(), None);
    }

    fn arrow(&self, canvas: &mut Pixmap, at: Rect, up: bool) {
        let disc = rounded(at.inflate(-1.0), at.width());
        fill(canvas, &disc, self.look.palette.bar);
        stroke(canvas, &disc, self.look.palette.accent, 1.0);
        let point =
            |x: f32, y: f32| at.center() + Vec2::new(x, if up { y } else { -y }) * at.width();
        let shaft = polyline(&[point(0.0, 0.24), point(0.0, -0.22)]);
        let head = polyline(&[point(-0.19, -0.04), point(0.0, -0.24), point(0.19, -0.04)]);
        for path in [shaft, head] {
            stroke(canvas, &path, self.look.palette.accent, at.width() * 0.11);
        }
    }
}

pub(super) fn blank(size: UVec2) -> Pixmap {
    Pixmap::new(size.x.max(1), size.y.max(1)).expect("a picture is no larger than the window")
}

pub(super) fn polyline(points: &[Vec2]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish().expect("a line has two points")
}

pub(super) fn rounded(rect: Rect, radius: f32) -> Path {
    // How far a cubic's handles reach to make a quarter circle.
    const HANDLE: f32 = 0.5523;
    let radius = radius.min(rect.size().min_element() / 2.0);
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
    path.finish().expect("a rectangle has finite corners")
}

pub(super) fn solid(colour: Color) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub(super) fn fill(canvas: &mut Pixmap, path: &Path, colour: Color) {
    canvas.fill_path(path, &solid(colour), FillRule::Winding, skia::Transform::identity(), None);
}

pub(super) fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: skia::LineCap::Round, line_join: skia::LineJoin::Round, ..default() }
}

pub(super) fn stroke(canvas: &mut Pixmap, path: &Path, colour: Color, width: f32) {
    canvas.stroke_path(path, &solid(colour), &pen(width), skia::Transform::identity(), None);
}
