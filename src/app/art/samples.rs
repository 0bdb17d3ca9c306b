//! Draws the samples of themes in the picker.

use std::time::Duration;

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::{Gallery, Look, PATIENCE, Picture, Wardrobe, gallery::Order};
use crate::{
    app::{
        Phase,
        idle::{Alarm, Wake},
        job::{Job, Panicked},
    },
    theme::{Painter, shapes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Phase::Rest));
}

/// Each sample loads a whole theme, so they go one by one to spare the memory. The next does not
/// wait for a slow one, though, and each has a thread of its own.
#[derive(Default)]
struct Samples(Vec<Sample>);

struct Sample {
    order: Order,
    job: Job<Pixmap>,
    started: Duration,
}

impl Samples {
    fn has_room(&self, now: Duration) -> bool {
        self.0.iter().all(|sample| now - sample.started >= PATIENCE)
    }

    fn is_drawing(&self, picture: &Picture) -> bool {
        self.0.iter().any(|sample| sample.order.0 == *picture)
    }

    fn start(
        &mut self,
        order: Order,
        (now, alarm): (Duration, &Alarm),
        draw: impl FnOnce() -> Pixmap + Send + 'static,
    ) {
        let job = Job::in_slices(alarm, async move { draw() });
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

fn paint(
    (mut gallery, mut images, mut wake): (ResMut<Gallery>, ResMut<Assets<Image>>, ResMut<Wake>),
    (look, wardrobe, alarm, time): (Res<Look>, Res<Wardrobe>, Res<Alarm>, Res<Time<Real>>),
    mut samples: Local<Samples>,
) {
    for (picture, pixmap) in samples.take_finished() {
        gallery.hang(&picture, picture.to_image(pixmap, false), &mut images);
        wake.next_frame_if(true);
    }
    let is_next = |(picture, _): &&Order| {
        matches!(picture, Picture::Sample(_)) && !samples.is_drawing(picture)
    };
    let next = gallery.outdated().find(is_next).cloned();
    wake.next_frame_if(next.is_some());
    if let Some(order) = next.filter(|_| samples.has_room(time.elapsed())) {
        gallery.mark_ordered(&order);
        let ((picture, format), library) = (order.clone(), wardrobe.library.clone());
        let painter = Painter::new(look.theme.clone(), look.access);
        let draw = move || picture.paint(format, &painter, &library);
        samples.start(order, (time.elapsed(), &alarm), draw);
    }
    wake.on_alarm_if(!samples.0.is_empty());
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;

    #[test]
    fn a_sample_that_never_ends_does_not_hold_up_the_next() {
        let (mut samples, alarm) = (Samples::default(), Alarm::from_world(&mut World::new()));
        let order = |name: &str| (Picture::Sample(name.to_owned()), Vec2::ONE.into());
        let (_until_the_test_ends, stuck) = mpsc::channel::<()>();
        samples.start(order("slow"), (Duration::ZERO, &alarm), move || {
            _ = stuck.recv();
            shapes::blank(UVec2::ONE)
        });
        assert!(!samples.has_room(PATIENCE / 2) && samples.has_room(PATIENCE));

        samples.start(order("quick"), (PATIENCE, &alarm), || shapes::blank(UVec2::ONE));
        let finished = loop {
            match samples.take_finished().pop() {
                Some((picture, _)) => break picture,
                None => thread::yield_now(),
            }
        };
        assert_eq!(finished, order("quick").0);
        assert!(samples.is_drawing(&order("slow").0) && samples.has_room(PATIENCE));
    }
}
