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
    theme::{Painter, shapes},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Finish, paint);
}

/// The samples that are being drawn. Each loads a whole theme, so they are drawn one at a time to
/// save memory. If one is slow, the next starts on another thread.
#[derive(Default)]
struct Samples(Vec<Sample>);

struct Sample {
    order: PictureOrder,
    job: Job<Pixmap>,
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
        draw: impl FnOnce() -> Pixmap + Send + 'static,
    ) {
        let job = Job::in_slices(jobs, async move { draw() });
        self.0.push(Sample { order, job, started: now });
    }

    fn take_finished(&mut self) -> Vec<(Picture, Pixmap)> {
        let mut finished = Vec::new();
        self.0.retain(|Sample { order: (picture, format), job, .. }| {
            let Some(result) = job.poll() else { return true };
            let pixmap = result.unwrap_or_else(|Panicked| shapes::blank(format.size));
            finished.push((picture.clone(), pixmap));
            false
        });
        finished
    }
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
    for (picture, pixmap) in samples.take_finished() {
        pictures.store(&picture, picture.to_image(pixmap, false), &mut images);
        wake.next_frame_if(true);
    }
    let waiting = pictures.outdated().filter(|(picture, _)| {
        matches!(picture, Picture::Sample(..)) && !samples.is_drawing(picture)
    });
    // Samples just out of sight are drawn when there is nothing else to do, and the rest not at all.
    let reach = if samples.0.is_empty() { 1.0 } else { 0.0 };
    let next = waiting
        .filter_map(|order| Some((distance_to(pictures.handle(&order.0)?, &nodes)?, order)))
        .filter(|(distance, _)| *distance <= reach)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, order)| order.clone());
    wake.next_frame_if(next.is_some());
    if let Some(order) = next.filter(|_| samples.has_room(time.elapsed())) {
        pictures.mark_ordered(&order);
        let ((picture, format), library) = (order.clone(), themes.library.clone());
        let painter = Painter::new(theme.loaded.clone(), theme.colours);
        let files = platform.cache_folder.clone().map(SampleFiles::in_cache);
        let draw = move || {
            let kept = match (files, &picture) {
                (Some(files), Picture::Sample(name, part)) => {
                    files.sample(&library, name, *part, format.size)
                }
                _ => None,
            };
            kept.unwrap_or_else(|| picture.paint(format, &painter, &library))
        };
        samples.start(order, (time.elapsed(), &jobs), draw);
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
            shapes::blank(UVec2::ONE)
        });
        assert!(!samples.has_room(LONGEST_WAIT / 2) && samples.has_room(LONGEST_WAIT));

        samples.start(order("quick"), (LONGEST_WAIT, &jobs), || shapes::blank(UVec2::ONE));
        let finished = loop {
            match samples.take_finished().pop() {
                Some((picture, _)) => break picture,
                None => thread::yield_now(),
            }
        };
        assert_eq!(finished, order("quick").0);
        assert!(samples.is_drawing(&order("slow").0) && samples.has_room(LONGEST_WAIT));
    }
}
