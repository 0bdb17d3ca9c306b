//! Pictures, drawn off the frame at the exact size at which they are shown.

mod effects;
mod embedded;
mod face;
mod miniature;
mod painter;
mod theme;

use std::collections::HashMap;

use bevy::{
    asset::{AssetHandleProvider, RenderAssetUsages},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use resvg::tiny_skia::Pixmap;

pub(super) use effects::SURROUND;
pub(super) use embedded::Icon;
pub(super) use theme::{Look, Palette};

use super::{Phase, Play, idle::Wake};
use crate::rules::{Card, PileId, Rules};
use painter::Painter;
use theme::Theme;

pub(super) fn plugin(app: &mut App) {
    let theme = Theme::built_in();
    let look = theme.look(app.world().resource::<Play>().settings());
    let handles = app.world().resource::<Assets<Image>>().get_handle_provider();
    app.insert_resource(ClearColor(look.palette.felt_edge))
        .insert_resource(theme)
        .insert_resource(look)
        .insert_resource(Gallery { handles, hung: HashMap::new(), job: None })
        .add_systems(Update, follow_settings.in_set(Phase::Direct))
        .add_systems(Update, paint.in_set(Phase::Rest));
}

/// Something that can be drawn. The gallery holds each at one size at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Picture {
    Face(Card),
    Back,
    /// The place of an empty pile.
    Marker(PileId),
    /// The direction in which one of Bisley's foundations builds.
    Arrow {
        up: bool,
    },
    Felt,
    /// These three are white or black, for tinting, and are [`SURROUND`] larger than a card.
    Shadow,
    Halo,
    DashedHalo,
    /// One corner of the keyboard's cursor.
    Cursor,
    /// An icon, and its size in pixels of the interface.
    Icon(Icon, u8),
    /// A card in the instructions.
    Example(Card),
    /// A game's layout, and its width in pixels of the interface.
    Miniature(Rules, u16),
}

/// The size at which a picture is wanted, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Format {
    pub size: UVec2,
    /// For a card's face.
    pub rank_height: Option<f32>,
}

impl From<Vec2> for Format {
    fn from(size: Vec2) -> Self {
        Self { size: size.round().as_uvec2().max(UVec2::ONE), rank_height: None }
    }
}

/// Hands out an image for each picture at once, and fills it in when it has been drawn. After a
/// resize the old bitmap is stretched until then.
#[derive(Resource)]
pub(super) struct Gallery {
    handles: AssetHandleProvider,
    hung: HashMap<Picture, Hung>,
    job: Option<Task<Vec<(AssetId<Image>, Image)>>>,
}

struct Hung {
    image: Handle<Image>,
    format: Format,
    is_stale: bool,
}

impl Gallery {
    pub fn image(&mut self, picture: Picture, format: impl Into<Format>) -> Handle<Image> {
        let format = format.into();
        let hung = self.hung.entry(picture).or_insert_with(|| Hung {
            image: self.handles.reserve_handle().typed(),
            format,
            is_stale: true,
        });
        hung.is_stale |= hung.format != format;
        hung.format = format;
        hung.image.clone()
    }

    /// Whether the picture has been drawn at some size.
    pub fn has(&self, picture: Picture, images: &Assets<Image>) -> bool {
        self.hung.get(&picture).is_some_and(|hung| images.contains(&hung.image))
    }
}

fn follow_settings(
    play: Res<Play>,
    theme: Res<Theme>,
    mut look: ResMut<Look>,
    mut gallery: ResMut<Gallery>,
    mut clear: ResMut<ClearColor>,
) {
    if play.is_changed() && look.set_if_neq(theme.look(play.settings())) {
        gallery.hung.values_mut().for_each(|hung| hung.is_stale = true);
        clear.0 = look.palette.felt_edge;
    }
}

/// One batch runs at a time, so a window that is being dragged to a new size queues no work.
fn paint(
    mut gallery: ResMut<Gallery>,
    look: Res<Look>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
) {
    wake.next_frame_if(gallery.job.is_some());
    if let Some(job) = &mut gallery.job {
        let Some(painted) = check_ready(job) else { return };
        gallery.job = None;
        for (id, image) in painted {
            images.insert(id, image).expect("the gallery keeps its handles");
        }
    }
    let stale = gallery.hung.iter_mut().filter(|(_, hung)| hung.is_stale);
    let orders: Vec<_> = stale
        .map(|(&picture, hung)| {
            hung.is_stale = false;
            (hung.image.id(), picture, hung.format)
        })
        .collect();
    if !orders.is_empty() {
        let look = look.clone();
        gallery.job = Some(AsyncComputeTaskPool::get().spawn(async move {
            let mut painter = Painter::new(look);
            let paint = |(id, picture, format)| (id, to_image(painter.paint(picture, format)));
            orders.into_iter().map(paint).collect()
        }));
        wake.next_frame_if(true);
    }
}

fn to_image(pixmap: Pixmap) -> Image {
    let size =
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let (pixels, usage) = (pixmap.take_demultiplied(), RenderAssetUsages::RENDER_WORLD);
    Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, usage)
}
