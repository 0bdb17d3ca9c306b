//! Draws the pictures of the theme in use, in batches, and fills the gaps while a slow one is drawn.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{Gallery, Look, PATIENCE, Picture, Wardrobe, gallery::Order};
use crate::{
    app::{
        Phase,
        idle::{Alarm, Wake},
        job::{Job, Panicked, guarded},
        platform::Platform,
    },
    theme::{Library, Painter, Theme, in_parallel},
};

const MOST_DRAWN_BETWEEN_FRAMES: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LastDrawn(Theme::classic()))
        .add_systems(Update, (paint, paint_stand_ins).chain().in_set(Phase::Rest));
}

/// The last theme whose pictures were finished. At first it is a built-in one.
#[derive(Resource)]
struct LastDrawn(Theme);

type Drawn = Vec<(Picture, Image)>;

struct Batch {
    job: Job<Drawn>,
    look: Look,
    pictures: Vec<Picture>,
    /// It is set when the look changes, so that the new look need not wait for the old one.
    is_cancelled: Arc<AtomicBool>,
}

/// The samples in the picker are of other themes, and are drawn by themselves.
fn is_of_the_look(order: &&Order) -> bool {
    !matches!(order.0, Picture::Sample(_))
}

fn draw((picture, format): &Order, painter: &Painter, library: &Library) -> (Picture, Image) {
    let paint = |painter: &Painter| picture.paint(*format, painter, library);
    let plain = |Panicked| paint(&Painter::new(Theme::classic(), default()));
    let pixmap = guarded(|| paint(painter)).unwrap_or_else(plain);
    (picture.clone(), picture.to_image(pixmap, painter.theme().is_pixel_art()))
}

impl Batch {
    fn start(orders: Vec<Order>, look: &Look, library: &Library, alarm: &Alarm) -> Self {
        let pictures = orders.iter().map(|order| order.0.clone()).collect();
        let (painter, library) = (Painter::new(look.theme.clone(), look.access), library.clone());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let stops = is_cancelled.clone();
        let draw = move |order: &Order| {
            (!stops.load(Ordering::Relaxed)).then(|| draw(order, &painter, &library))
        };
        let draw_all = move || in_parallel(&orders, draw).into_iter().flatten().collect();
        let job = Job::start(AsyncComputeTaskPool::get(), alarm, draw_all);
        Self { job, look: look.clone(), pictures, is_cancelled }
    }
}

/// One batch runs at a time, so a window that is being dragged to a new size queues no work. It is
/// shown all at once, so the table never mixes two decks.
fn paint(
    (mut gallery, mut images, mut wake): (ResMut<Gallery>, ResMut<Assets<Image>>, ResMut<Wake>),
    (look, wardrobe, alarm, platform): (Res<Look>, Res<Wardrobe>, Res<Alarm>, Res<Platform>),
    (mut last_drawn, mut running): (ResMut<LastDrawn>, Local<Option<Batch>>),
) {
    if let Some(batch) = running.take() {
        batch.is_cancelled.fetch_or(batch.look != *look, Ordering::Relaxed);
        let result = batch.job.poll();
        wake.next_frame_if(result.is_some());
        match result {
            None => *running = Some(batch),
            Some(_) if batch.is_cancelled.load(Ordering::Relaxed) => {
                gallery.redraw(|picture| batch.pictures.contains(picture));
            }
            Some(drawn) => {
                for (picture, image) in drawn.into_iter().flatten() {
                    gallery.hang(&picture, image, &mut images);
                }
                last_drawn.0 = batch.look.theme;
            }
        }
    }
    if running.is_none() && wardrobe.has_answered() {
        // A browser paints between frames, so there a picture that has an old bitmap can wait.
        let mut redrawn = 0;
        let is_due = |(picture, _): &&Order| {
            redrawn += usize::from(platform.is_browser && gallery.size(picture).is_some());
            redrawn <= MOST_DRAWN_BETWEEN_FRAMES || gallery.size(picture).is_none()
        };
        let orders: Vec<Order> =
            gallery.outdated().filter(is_of_the_look).filter(is_due).cloned().collect();
        if !orders.is_empty() {
            orders.iter().for_each(|order| gallery.mark_ordered(order));
            *running = Some(Batch::start(orders, &look, &wardrobe.library, &alarm));
        }
    }
    wake.on_alarm_if(running.is_some());
}

/// While a theme is slow to load or to draw, what has no bitmap yet gets one in the last theme that
/// was drawn. A browser does one thing at a time, and shows its loading screen instead.
fn paint_stand_ins(
    (mut gallery, mut images, mut wake): (ResMut<Gallery>, ResMut<Assets<Image>>, ResMut<Wake>),
    (look, wardrobe, alarm, platform): (Res<Look>, Res<Wardrobe>, Res<Alarm>, Res<Platform>),
    (last_drawn, time): (Res<LastDrawn>, Res<Time<Real>>),
    (mut running, mut blank_since): (Local<Option<Job<Drawn>>>, Local<Option<Duration>>),
) {
    if let Some(drawn) = running.as_ref().and_then(Job::poll) {
        *running = None;
        wake.next_frame_if(true);
        for (picture, image) in drawn.into_iter().flatten() {
            if gallery.size(&picture).is_none() {
                gallery.hang(&picture, image, &mut images);
            }
        }
    }
    let orders: Vec<Order> = gallery.blank().filter(is_of_the_look).cloned().collect();
    let is_drawn = wardrobe.has_answered() && look.theme == last_drawn.0;
    if orders.is_empty() || is_drawn || platform.is_browser || wardrobe.is_built_in() {
        *blank_since = None;
    } else if time.elapsed() - *blank_since.get_or_insert(time.elapsed()) < PATIENCE {
        // A quick theme is worth the wait, as the other would show only for a moment.
        wake.next_frame_if(true);
    } else if running.is_none() {
        let painter = Painter::new(last_drawn.0.clone(), look.access);
        let library = wardrobe.library.clone();
        // The slow theme may have all of Bevy's threads, so this job gets its own.
        *running = Some(Job::in_slices(&alarm, async move {
            in_parallel(&orders, |order| draw(order, &painter, &library))
        }));
    }
    wake.on_alarm_if(running.is_some());
}
