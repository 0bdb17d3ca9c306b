//! The things that can be drawn, and their bitmaps as Bevy's images.

use std::hash::Hash;

use bevy::{asset::RenderAssetUsages, image::ImageSampler, prelude::*};
use resvg::tiny_skia::Pixmap;
use wgpu::{Extent3d, TextureDimension, TextureFormat};

use super::{effects, icon::Icon, miniature::miniature};
use crate::{
    rules::{Card, PileId, Rank, Rules, Suit},
    theme::{ColourSettings, Library, Painter, Rgba, ThemeChoice, ThemePart, shapes},
};

/// Something that can be drawn. The cache holds each at one size at a time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Face(Card),
    /// A face with the index overlay, for a buried card whose own suit would be hidden.
    OverlaidFace(Card),
    /// A face with its suit under its rank, for a buried card in the waste's fan.
    FannedFace(Card),
    Back,
    /// The place of an empty pile.
    Marker(PileId),
    /// The place of a foundation that starts with this card, which is not an ace.
    FoundationMarker(Card),
    /// The place of a column that takes only this rank while it is empty.
    ColumnMarker(Rank),
    /// The direction in which one of Bisley's foundations builds.
    Arrow {
        up: bool,
    },
    Table,
    /// The shadow and the two halos are white, so that a sprite can tint them. They are larger than
    /// a card by [`effects::SURROUND`].
    Shadow,
    Halo,
    DashedHalo,
    /// One corner of the cursor.
    Cursor,
    /// The pieces of a hint's arrow. They are white with a black outline.
    Dot,
    Arrowhead,
    /// The white pieces that fly out of a reward or a firework.
    Star,
    Pip(Suit),
    /// An icon, and its size in pixels of the interface.
    Icon(Icon, u8),
    /// A card in the instructions.
    Example(Card),
    /// A card on a rival's table. `None` is a card's back.
    Small(Option<Card>),
    /// A buried card on a rival's table, which shows only its index.
    SmallStrip(Card),
    /// A game's layout, and its width in pixels of the interface.
    Miniature(Rules, u16),
    /// A preview of a part of the theme with this name.
    Sample(String, ThemePart),
}

/// The size at which a picture is wanted, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    pub size: UVec2,
    /// The height of the rank, if the picture is a card's face.
    pub rank_height: Option<f32>,
}

impl From<Vec2> for Format {
    fn from(size: Vec2) -> Self {
        Self { size: size.round().as_uvec2().max(UVec2::ONE), rank_height: None }
    }
}

impl Picture {
    /// The front of a card. All cards with one rank and suit share it.
    pub fn face_of(card: Card) -> Self {
        Self::Face(card.face())
    }

    pub fn paint(
        &self,
        Format { size, rank_height }: Format,
        painter: &Painter,
        library: &Library,
    ) -> Pixmap {
        let on_blank = |draw: &dyn Fn(&mut Pixmap)| {
            let mut canvas = shapes::blank(size);
            draw(&mut canvas);
            canvas
        };
        let icon = |icon: Icon, at: Rect| {
            on_blank(&|canvas| shapes::icon(canvas, icon.svg(), Rgba::WHITE, at))
        };
        let (whole, theme) = (Rect::from_corners(Vec2::ZERO, size.as_vec2()), painter.theme());
        let small_rank = (size.x as f32 * 0.36).round();
        match *self {
            Self::Face(card) | Self::Example(card) => painter.face(card, size, rank_height),
            Self::OverlaidFace(card) => {
                painter.overlaid_face(card, size, rank_height.unwrap_or_default())
            }
            Self::FannedFace(card) => {
                painter.fanned_face(card, size, rank_height.unwrap_or_default())
            }
            Self::Small(Some(card)) => painter.face(card, size, Some(small_rank)),
            Self::SmallStrip(card) => painter.strip_face(card, size, small_rank),
            Self::Back | Self::Small(None) => painter.back(size),
            Self::Marker(pile) => painter.marker(pile, size),
            Self::FoundationMarker(first) => painter.foundation_marker(first, size),
            Self::ColumnMarker(rank) => painter.column_marker(rank, size),
            Self::Table => painter.table(size),
            Self::Arrow { up } => {
                on_blank(&|canvas| effects::arrow(canvas, &painter.palette(), up))
            }
            Self::Shadow => on_blank(&|canvas| effects::shadow(canvas, theme)),
            Self::Halo => on_blank(&|canvas| effects::halo(canvas, theme, false)),
            Self::DashedHalo => on_blank(&|canvas| effects::halo(canvas, theme, true)),
            Self::Cursor => on_blank(&effects::cursor),
            Self::Dot => on_blank(&effects::dot),
            Self::Arrowhead => on_blank(&effects::arrowhead),
            Self::Star => on_blank(&effects::star),
            Self::Pip(suit) => painter.suit(suit, Rgba::WHITE, size),
            Self::Icon(shape, _) => icon(shape, whole),
            Self::Miniature(rules, _) => on_blank(&|canvas| miniature(canvas, painter, rules)),
            Self::Sample(ref name, part) => match library.load(&ThemeChoice::of(name)) {
                Ok(theme) => Painter::new(theme, ColourSettings::default()).sample(part, size),
                Err(_) => icon(
                    Icon::Close,
                    Rect::from_center_size(whole.center(), Vec2::splat(whole.height() / 2.0)),
                ),
            },
        }
    }

    /// Converts a bitmap to a Bevy image.
    ///
    /// Without a graphics card, linear filtering and sRGB decoding take most of a frame's time. The
    /// largest pictures look the same without them, so those pictures turn them off.
    pub fn to_image(&self, pixmap: Pixmap, is_pixel_art: bool) -> Image {
        let size =
            Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
        let format = if *self == Self::Shadow {
            TextureFormat::Rgba8Unorm
        } else {
            TextureFormat::Rgba8UnormSrgb
        };
        let mut image = Image::new(
            size,
            TextureDimension::D2,
            pixmap.take_demultiplied(),
            format,
            RenderAssetUsages::RENDER_WORLD,
        );
        let stays_crisp = is_pixel_art
            && matches!(
                self,
                Self::Face(_) | Self::OverlaidFace(_) | Self::FannedFace(_) | Self::Back
            );
        if stays_crisp
            || matches!(
                self,
                Self::Shadow
                    | Self::Table
                    | Self::Marker(_)
                    | Self::FoundationMarker(_)
                    | Self::ColumnMarker(_)
            )
        {
            image.sampler = ImageSampler::nearest();
        }
        image
    }
}
