//! Draws the samples of themes in the picker, starting with those that are in sight.

use std::time::Duration;

use bevy::{
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};
use resvg::tiny_skia::Pixmap;

use super::{
    active_theme::{ActiveTheme, LONGEST_WAIT},
    cache::{PictureCache, PictureOrder},
    picture::Picture,
    sample_files::SampleFiles,
    theme_library::ThemeLibrary,
};
use crate::{
    app::base::{
        capabilities::Platform,
        frame::{AddToStage, Phase},
        jobs::{Job, Jobs, Panicked},
        sleep::Wake,
    },
    theme::{Library, Painter, ThemePart, shapes},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Finish, paint);
}

/// The samples that are being drawn. Each loads a whole theme, so they are drawn one at a time to
/// save memory. If one is slow, the next starts on another thread.
#[derive(Default)]
struct Samples(Vec<Sample>);

type Drawn = Vec<(PictureOrder, Pixmap)>;

struct Sample {
    order: PictureOrder,
    job: Job<Drawn>,
    started: Duration,
}

impl Samples {
    fn has_room(&self, now: Duration) -> bool {
        self.0.iter().all(|sample| now - sample.started >= LONGEST_WAIT)
    }

    fn is_drawing(&self, picture: &Picture) -> bool {
        self.0.iter().any(|sample| sample.order.0 == *picture)
    }

    fn start(
        &mut self,
        order: PictureOrder,
        (now, jobs): (Duration, &Jobs),
        draw: impl FnOnce() -> Drawn + Send + 'static,
    ) {
        let job = Job::in_slices(jobs, async move { draw() });
        self.0.push(Sample { order, job, started: now });
    }

    /// The orders whose jobs have ended, each with what its job gave.
    fn take_finished(&mut self) -> Vec<(PictureOrder, Drawn)> {
        let mut finished = Vec::new();
        self.0.retain(|Sample { order, job, .. }| {
            let Some(result) = job.poll() else { return true };
            let blank = |Panicked| vec![(order.clone(), shapes::blank(order.1.size))];
            finished.push((order.clone(), result.unwrap_or_else(blank)));
            false
        });
        finished
    }
}

/// Reads all of these samples that are kept in files, so that they appear together. If none is, it
/// draws the first.
fn fetch(
    orders: Vec<PictureOrder>,
    files: Option<SampleFiles>,
    painter: &Painter,
    library: &Library,
) -> Drawn {
    let through = |way: fn(&SampleFiles, &Library, &str, ThemePart, UVec2) -> Option<Pixmap>,
                   order: &PictureOrder| {
        let (Picture::Sample(name, part), format) = order else { return None };
        Some((order.clone(), way(files.as_ref()?, library, name, *part, format.size)?))
    };
    let kept: Drawn = orders.iter().filter_map(|order| through(SampleFiles::read, order)).collect();
    let Some(first) = orders.first().filter(|_| kept.is_empty()) else { return kept };
    let drawn = through(SampleFiles::draw, first);
    vec![drawn.unwrap_or_else(|| (first.clone(), first.0.paint(first.1, painter, library)))]
}

type Shown = (
    &'static ImageNode,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static CalculatedClip,
);

/// How far a list has to scroll before an image comes into sight, in heights of that list.
fn distance_to(image: &Handle<Image>, nodes: &Query<Shown>) -> Option<f32> {
    let (_, node, at, CalculatedClip { clip }) = nodes.iter().find(|it| it.0.image == *image)?;
    let gap = (at.translation.y - clip.center().y).abs() - (clip.height() + node.size.y) / 2.0;
    Some(gap.max(0.0) / clip.height().max(1.0))
}

fn paint(
    (mut pictures, mut images, mut wake): (
        ResMut<PictureCache>,
        ResMut<Assets<Image>>,
        ResMut<Wake>,
    ),
    (theme, themes, jobs, time): (Res<ActiveTheme>, Res<ThemeLibrary>, Res<Jobs>, Res<Time<Real>>),
    (nodes, platform): (Query<Shown>, Res<Platform>),
    mut samples: Local<Samples>,
) {
    for (ordered, drawn) in samples.take_finished() {
        if drawn.iter().all(|(order, _)| *order != ordered) {
            pictures.redraw(|picture| *picture == ordered.0);
        }
        for (order, pixmap) in drawn {
            pictures.store(&order.0, order.0.to_image(pixmap, false), &mut images);
            if order != ordered {
                pictures.mark_ordered(&order);
            }
        }
        wake.next_frame_if(true);
    }
    let waiting = pictures.outdated().filter(|(picture, _)| {
        matches!(picture, Picture::Sample(..)) && !samples.is_drawing(picture)
    });
    // Samples just out of sight are drawn when there is nothing else to do, and the rest not at all.
    let reach = if samples.0.is_empty() { 1.0 } else { 0.0 };
    let mut near: Vec<(f32, &PictureOrder)> = waiting
        .filter_map(|order| Some((distance_to(pictures.handle(&order.0)?, &nodes)?, order)))
        .filter(|(distance, _)| *distance <= reach)
        .collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    let orders: Vec<PictureOrder> = near.into_iter().map(|(_, order)| order.clone()).collect();
    wake.next_frame_if(!orders.is_empty());
    if let Some(first) = orders.first().filter(|_| samples.has_room(time.elapsed())).cloned() {
        pictures.mark_ordered(&first);
        let (painter, library) =
            (Painter::new(theme.loaded.clone(), theme.colours), themes.library.clone());
        let files = platform.cache_folder.clone().map(SampleFiles::in_cache);
        samples.start(first, (time.elapsed(), &jobs), move || {
            fetch(orders, files, &painter, &library)
        });
    }
    wake.when_done_if(!samples.0.is_empty());
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;
    use crate::app::base::sleep::LoopWaker;

    #[test]
    fn a_sample_that_never_ends_does_not_hold_up_the_next() {
        let (mut samples, jobs) =
            (Samples::default(), Jobs::on_threads(LoopWaker::from_world(&mut World::new())));
        let order = |name: &str| (Picture::Sample(name.to_owned(), default()), Vec2::ONE.into());
        let (_until_the_test_ends, stuck) = mpsc::channel::<()>();
        samples.start(order("slow"), (Duration::ZERO, &jobs), move || {
            _ = stuck.recv();
            Vec::new()
        });
        assert!(!samples.has_room(LONGEST_WAIT / 2) && samples.has_room(LONGEST_WAIT));

        samples.start(order("quick"), (LONGEST_WAIT, &jobs), Vec::new);
        let finished = loop {
            match samples.take_finished().pop() {
                Some((ordered, _)) => break ordered,
                None => thread::yield_now(),
            }
        };
        assert_eq!(finished, order("quick"));
        assert!(samples.is_drawing(&order("slow").0) && samples.has_room(LONGEST_WAIT));
    }
}
