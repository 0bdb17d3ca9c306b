//! Draws the active theme's pictures in batches. While a slow theme is being drawn, pictures from
//! the previous theme are shown instead.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{
    active_theme::{ActiveTheme, LONGEST_WAIT},
    cache::{PictureCache, PictureOrder},
    picture::Picture,
    theme_library::ThemeLibrary,
};
use crate::{
    app::base::{
        capabilities::Platform,
        frame::{AddToStage, Phase},
        jobs::{Job, Jobs, Panicked, catch_panic},
        sleep::Wake,
    },
    theme::{Library, Painter, Theme, in_parallel},
};

const MOST_DRAWN_BETWEEN_FRAMES: usize = 14;

pub fn plugin(app: &mut App) {
    app.insert_resource(LastDrawn(Theme::classic()))
        .add_to(Phase::Finish, (paint, paint_stand_ins));
}

/// The last theme whose pictures were finished. At first it is a built-in one.
#[derive(Resource)]
struct LastDrawn(Theme);

type Drawn = Vec<(Picture, Image)>;

struct Batch {
    job: Job<Drawn>,
    theme: ActiveTheme,
    contents: Vec<Picture>,
    /// This is set when the theme changes, so that the new theme does not wait for the old one's
    /// batch.
    is_cancelled: Arc<AtomicBool>,
}

/// The samples in the theme picker show other themes, and `samples` draws them.
fn is_of_active_theme(order: &&PictureOrder) -> bool {
    !matches!(order.0, Picture::Sample(..))
}

fn draw(
    (picture, format): &PictureOrder,
    painter: &Painter,
    library: &Library,
) -> (Picture, Image) {
    let paint = |painter: &Painter| picture.paint(*format, painter, library);
    let plain = |Panicked| paint(&Painter::new(Theme::classic(), default()));
    let pixmap = catch_panic(|| paint(painter)).unwrap_or_else(plain);
    (picture.clone(), picture.to_image(pixmap, painter.theme().is_pixel_art()))
}

impl Batch {
    fn start(
        orders: Vec<PictureOrder>,
        theme: &ActiveTheme,
        library: &Library,
        jobs: &Jobs,
    ) -> Self {
        let contents = orders.iter().map(|order| order.0.clone()).collect();
        let (painter, library) =
            (Painter::new(theme.loaded.clone(), theme.colours), library.clone());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let stops = is_cancelled.clone();
        let draw = move |order: &PictureOrder| {
            (!stops.load(Ordering::Relaxed)).then(|| draw(order, &painter, &library))
        };
        let draw_all = move || in_parallel(&orders, draw).into_iter().flatten().collect();
        let job = Job::start(AsyncComputeTaskPool::get(), jobs, draw_all);
        Self { job, theme: theme.clone(), contents, is_cancelled }
    }
}

type PaintOutputs<'w> = (ResMut<'w, PictureCache>, ResMut<'w, Assets<Image>>, ResMut<'w, Wake>);
type PaintInputs<'w> =
    (Res<'w, ActiveTheme>, Res<'w, ThemeLibrary>, Res<'w, Jobs>, Res<'w, Platform>);

/// Starts a batch, or stores the pictures of a finished one. Only one batch runs at a time, so
/// resizing the window does not queue up work. A batch's pictures appear together, so the table
/// never mixes two decks.
fn paint(
    (mut pictures, mut images, mut wake): PaintOutputs,
    (theme, themes, jobs, platform): PaintInputs,
    (mut last_drawn, mut running): (ResMut<LastDrawn>, Local<Option<Batch>>),
) {
    if let Some(batch) = running.take() {
        batch.is_cancelled.fetch_or(batch.theme != *theme, Ordering::Relaxed);
        let result = batch.job.poll();
        wake.next_frame_if(result.is_some());
        match result {
            None => *running = Some(batch),
            Some(_) if batch.is_cancelled.load(Ordering::Relaxed) => {
                pictures.redraw(|picture| batch.contents.contains(picture));
            }
            Some(drawn) => {
                for (picture, image) in drawn.into_iter().flatten() {
                    pictures.store(&picture, image, &mut images);
                }
                last_drawn.0 = batch.theme.loaded;
            }
        }
    }
    if running.is_none() && themes.has_first_result() {
        // Without threads, drawing delays the next frame. So a batch redraws only a few of the
        // pictures that still have an old bitmap to show.
        let mut redrawn = 0;
        let is_due = |(picture, _): &&PictureOrder| {
            redrawn +=
                usize::from(!platform.capabilities.has_threads && pictures.size(picture).is_some());
            redrawn <= MOST_DRAWN_BETWEEN_FRAMES || pictures.size(picture).is_none()
        };
        let orders: Vec<PictureOrder> =
            pictures.outdated().filter(is_of_active_theme).filter(is_due).cloned().collect();
        if !orders.is_empty() {
            orders.iter().for_each(|order| pictures.mark_ordered(order));
            *running = Some(Batch::start(orders, &theme, &themes.library, &jobs));
        }
    }
    wake.when_done_if(running.is_some());
}

/// While a theme is slow to load or to draw, this draws each blank picture in the last theme that
/// was finished. A browser has no thread for that, and shows its loading screen instead.
fn paint_stand_ins(
    (mut pictures, mut images, mut wake): PaintOutputs,
    (theme, themes, jobs, platform): PaintInputs,
    (last_drawn, time): (Res<LastDrawn>, Res<Time<Real>>),
    (mut running, mut blank_since): (Local<Option<Job<Drawn>>>, Local<Option<Duration>>),
) {
    if let Some(drawn) = running.as_ref().and_then(Job::poll) {
        *running = None;
        wake.next_frame_if(true);
        for (picture, image) in drawn.into_iter().flatten() {
            if pictures.size(&picture).is_none() {
                pictures.store(&picture, image, &mut images);
            }
        }
    }
    let orders: Vec<PictureOrder> = pictures.blank().filter(is_of_active_theme).cloned().collect();
    let is_drawn = themes.has_first_result() && theme.loaded == last_drawn.0;
    if orders.is_empty() || is_drawn || !platform.capabilities.has_threads || themes.is_built_in() {
        *blank_since = None;
    } else if time.elapsed() - *blank_since.get_or_insert(time.elapsed()) < LONGEST_WAIT {
        // Wait a little first. If the theme is quick, the stand-ins would only flicker.
        wake.next_frame_if(true);
    } else if running.is_none() {
        let painter = Painter::new(last_drawn.0.clone(), theme.colours);
        let library = themes.library.clone();
        // The slow theme may have all of Bevy's threads, so this job gets its own.
        *running = Some(Job::in_slices(&jobs, async move {
            in_parallel(&orders, |order| draw(order, &painter, &library))
        }));
    }
    wake.when_done_if(running.is_some());
}
