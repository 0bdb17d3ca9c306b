//! Hands out an image for each picture at once, and fills it in when it has been drawn.

use std::collections::HashMap;

use bevy::{
    asset::AssetHandleProvider,
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, TaskPool},
};

use super::{Format, Look, Picture, Wardrobe};
use crate::{
    app::{
        Phase,
        idle::{Alarm, Wake},
        job::{Job, Panicked, guarded},
        platform::Platform,
    },
    theme::{Painter, Theme, in_parallel, shapes},
};

const MOST_DRAWN_BETWEEN_FRAMES: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let handles = app.world().resource::<Assets<Image>>().get_handle_provider();
    app.insert_resource(Gallery { handles, hung: HashMap::new(), orders: Vec::new() })
        .add_systems(Update, paint.in_set(Phase::Rest));
}

/// After a resize or a change of theme, the old bitmap is shown until the new one is ready.
#[derive(Resource)]
pub(in crate::app) struct Gallery {
    handles: AssetHandleProvider,
    hung: HashMap<Picture, Hung>,
    /// The pictures that were asked for in this frame and are out of date.
    orders: Vec<(Picture, Format)>,
}

struct Hung {
    image: Handle<Image>,
    /// What it has been drawn at or is being drawn at, unless the look has changed since.
    ordered: Option<Format>,
    /// The size of the bitmap that it has now.
    size: Option<UVec2>,
}

type Batch = Job<Vec<(Picture, Image)>>;

impl Gallery {
    /// Only what is asked for in a frame is drawn, so callers ask in every frame.
    pub fn image(&mut self, picture: Picture, format: impl Into<Format>) -> Handle<Image> {
        let format = format.into();
        let new =
            || Hung { image: self.handles.reserve_handle().typed(), ordered: None, size: None };
        let hung = self.hung.entry(picture.clone()).or_insert_with(new);
        if hung.ordered != Some(format) && self.orders.iter().all(|order| order.0 != picture) {
            self.orders.push((picture, format));
        }
        hung.image.clone()
    }

    /// The size of a picture's bitmap, once it has one.
    pub fn size(&self, picture: &Picture) -> Option<UVec2> {
        self.hung.get(picture)?.size
    }

    pub(super) fn redraw(&mut self, is_outdated: impl Fn(&Picture) -> bool) {
        self.hung
            .iter_mut()
            .filter(|(picture, _)| is_outdated(picture))
            .for_each(|(_, hung)| hung.ordered = None);
    }

    /// Hangs a finished batch, and returns whether there was one.
    fn collect(&mut self, batch: &mut Option<Batch>, images: &mut Assets<Image>) -> bool {
        let Some(finished) = batch.as_ref().and_then(Job::poll) else { return false };
        *batch = None;
        for (picture, image) in finished.into_iter().flatten() {
            let hung = self.hung.get_mut(&picture).expect("the gallery forgets no picture");
            hung.size = Some(image.size());
            images.insert(&hung.image, image).expect("the gallery keeps its handles");
        }
        true
    }
}

/// One batch runs at a time, so a window that is being dragged to a new size queues no work. Each
/// sample loads a whole theme, so those go one by one, and in a lane of their own.
fn paint(
    (mut gallery, mut images, mut wake): (ResMut<Gallery>, ResMut<Assets<Image>>, ResMut<Wake>),
    (look, wardrobe, alarm, platform): (Res<Look>, Res<Wardrobe>, Res<Alarm>, Res<Platform>),
    mut batches: Local<[Option<Batch>; 2]>,
) {
    let (mut samples, mut pictures): (Vec<_>, Vec<_>) =
        gallery.orders.drain(..).partition(|order| matches!(order.0, Picture::Sample(_)));
    samples.truncate(1);
    // A browser paints between frames, so there a picture that has an old bitmap can wait its turn.
    let mut redrawn = 0;
    pictures.retain(|(picture, _)| {
        redrawn += usize::from(platform.is_browser && gallery.size(picture).is_some());
        redrawn <= MOST_DRAWN_BETWEEN_FRAMES || gallery.size(picture).is_none()
    });
    let lanes: [(_, &TaskPool); 2] =
        [(pictures, AsyncComputeTaskPool::get()), (samples, IoTaskPool::get())];
    for (batch, (orders, pool)) in batches.iter_mut().zip(lanes) {
        wake.next_frame_if(gallery.collect(batch, &mut images));
        if batch.is_none() && !orders.is_empty() && wardrobe.has_answered() {
            for (picture, format) in &orders {
                gallery.hung.entry(picture.clone()).and_modify(|hung| hung.ordered = Some(*format));
            }
            let (painter, library) =
                (Painter::new(look.theme.clone(), look.access), wardrobe.library.clone());
            let paint = move |(picture, format): &(Picture, Format)| {
                let paint = |painter: &Painter| picture.paint(*format, painter, &library);
                let plain = |Panicked| match picture {
                    Picture::Sample(_) => shapes::blank(format.size),
                    _ => paint(&Painter::new(Theme::classic(), default())),
                };
                let pixmap = guarded(|| paint(&painter)).unwrap_or_else(plain);
                let image = picture.to_image(pixmap, painter.theme().is_crisp());
                (picture.clone(), image)
            };
            *batch = Some(Job::start(pool, &alarm, move || in_parallel(&orders, paint)));
        }
        wake.on_alarm_if(batch.is_some());
    }
}
