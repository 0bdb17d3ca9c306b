//! Draws Bevy's sprites and interface nodes with wgpu.
//!
//! The game does not use Bevy's own renderer, because one pass of flat rectangles needs much less
//! code, memory and time. `docs/architecture.md` lists what this one can draw.

mod adapter;
mod bitmap;
mod damage;
mod gpu;
mod graphics;
mod occlusion;
mod pipelines;
mod quad;
mod scene;
mod screen;
mod textures;

use std::time::Duration;

use bevy::{prelude::*, window::RawHandleWrapper, winit::DisplayHandleWrapper};

use crate::app::base::{
    art::cache::PictureCache,
    frame::{AddToStage, FrameEnd},
    sleep::Wake,
};
use graphics::Graphics;
use quad::Quad;
use screen::{Frame, Outcome};

/// The renderer gives up after this many failures that each follow the last within `SETTLED`.
const MOST_FAILURES: u8 = 8;
const SETTLED: Duration = Duration::from_secs(20);
/// A driver may need a moment after the computer wakes up.
const RETRY_AFTER: Duration = Duration::from_millis(900);

/// The graphics have failed, and could not be started again.
#[derive(Message)]
pub struct GraphicsLost;

/// The graphics device, and the count of its recent failures.
#[derive(Default)]
pub struct Renderer {
    graphics: Option<Graphics>,
    failures: u8,
    last_failure: Duration,
}

#[cfg(not(target_family = "wasm"))]
impl Renderer {
    /// Opens a device before the window exists, or returns `None` if no driver works. A browser has
    /// no device without a canvas, and so starts from `Renderer::default`.
    pub fn open(world: &World) -> Option<Self> {
        let graphics = Graphics::open(&world.resource::<DisplayHandleWrapper>().0, None)?;
        Some(Self { graphics: Some(graphics), ..default() })
    }

    /// Loses the device as a driver's reset would, in the middle of the next frame.
    pub fn lose_device(&mut self) {
        if let Some(graphics) = &mut self.graphics {
            graphics.has_fault = true;
        }
    }
}

impl Renderer {
    pub fn add_to(self, app: &mut App) {
        app.insert_non_send(self)
            .add_message::<GraphicsLost>()
            .add_to(FrameEnd::Render, scene::quads.pipe(render));
    }

    fn is_resting(&self, now: Duration) -> bool {
        self.failures >= MOST_FAILURES
            || (self.failures > 1 && now < self.last_failure + RETRY_AFTER)
    }

    fn note_failure(&mut self, now: Duration) {
        let earlier = if now < self.last_failure + SETTLED { self.failures } else { 0 };
        *self = Self { graphics: None, failures: earlier + 1, last_failure: now };
    }
}

fn render(
    In(quads): In<Vec<Quad>>,
    mut renderer: NonSendMut<Renderer>,
    window: Option<Single<(&Window, &RawHandleWrapper)>>,
    (display, time): (Res<DisplayHandleWrapper>, Res<Time<Real>>),
    (mut images, mut changes): (ResMut<Assets<Image>>, MessageReader<AssetEvent<Image>>),
    (mut pictures, mut wake): (ResMut<PictureCache>, ResMut<Wake>),
    mut lost: MessageWriter<GraphicsLost>,
) {
    if let Some(graphics) = &mut renderer.graphics {
        changes.read().for_each(|change| graphics.textures.follow(change, &images));
    }
    let Some((window, handle)) = window.map(Single::into_inner) else { return };
    if renderer.is_resting(time.elapsed()) {
        return wake.within_a_second_if(renderer.failures < MOST_FAILURES);
    }
    if renderer.graphics.is_none() {
        renderer.graphics = Graphics::open(&display.0, Some(handle));
    }
    let frame = Frame { quads, size: window.physical_size() };
    let draw = |graphics: &mut Graphics| graphics.draw(frame, handle, &mut images);
    match renderer.graphics.as_mut().map_or(Outcome::Failed, draw) {
        Outcome::Done => {}
        Outcome::TryAgain => wake.next_frame_if(true),
        Outcome::Failed => {
            // The device had the only copy of each picture.
            if renderer.graphics.is_some() {
                pictures.redraw(|_| true);
            }
            renderer.note_failure(time.elapsed());
            wake.next_frame_if(true);
            if renderer.failures == MOST_FAILURES {
                lost.write(GraphicsLost);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_renderer_gives_up_only_if_its_failures_come_close_together() {
        let after_failing_every = |gap: Duration| {
            let mut renderer = Renderer::default();
            (0..MOST_FAILURES).for_each(|count| renderer.note_failure(gap * count.into()));
            renderer.is_resting(Duration::from_secs(3600))
        };
        assert!(after_failing_every(RETRY_AFTER));
        assert!(!after_failing_every(SETTLED));
    }
}
