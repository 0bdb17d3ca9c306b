//! An open graphics device, which notices when it fails.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, tasks::futures::now_or_never, window::RawHandleWrapper};
use winit::event_loop::OwnedDisplayHandle;

use super::{
    adapter::{Candidate, first_that_opens, surface_of},
    quad::Quad,
    screen::{Frame, Outcome, Screen},
    textures::Textures,
};

/// The device's memory is taken in blocks of this many bytes. Small blocks are soon free again.
const MEMORY_BLOCK: u64 = 4 << 20;

pub struct Graphics {
    pub textures: Textures,
    screen: Option<Screen>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    source: Candidate,
    has_failed: Arc<AtomicBool>,
}

impl Graphics {
    /// With a window, this accepts only a device that can draw in it.
    pub fn open(display: &OwnedDisplayHandle, window: Option<&RawHandleWrapper>) -> Option<Self> {
        first_that_opens(display, window, |source| {
            let mut graphics = Self::on(source)?;
            if let Some(window) = window {
                graphics.screen = Some(graphics.screen_in(window)?);
            }
            Some(graphics)
        })
    }

    fn on(source: Candidate) -> Option<Self> {
        let least = wgpu::Limits::downlevel_webgl2_defaults();
        let needs = wgpu::DeviceDescriptor {
            required_limits: least.using_resolution(source.adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..default()
        };
        let (device, queue) = now_or_never(source.adapter.request_device(&needs))?.ok()?;
        info!("Drawing with {:?}", source.adapter.get_info());
        let has_failed = Arc::new(AtomicBool::new(false));
        let (is_lost, has_error) = (has_failed.clone(), has_failed.clone());
        device.set_device_lost_callback(move |_, _| is_lost.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error| {
            if !has_error.swap(true, Ordering::Relaxed) {
                error!("The graphics failed: {error}");
            }
        }));
        let textures = Textures::new(&device, &queue);
        Some(Self { textures, screen: None, device, queue, source, has_failed })
    }

    fn screen_in(&self, window: &RawHandleWrapper) -> Option<Screen> {
        let Candidate { instance, adapter } = &self.source;
        let surface = surface_of(window, instance)?;
        let device = (self.device.clone(), self.queue.clone());
        Screen::new(surface, adapter, device, &self.textures).filter(|_| !self.has_failed())
    }

    fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn destroy_device(&self) {
        self.device.destroy();
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    pub fn draw(
        &mut self,
        frame: Frame,
        window: &RawHandleWrapper,
        images: &mut Assets<Image>,
    ) -> Outcome {
        // A minimised window may have no size.
        if frame.size.min_element() == 0 {
            return Outcome::Done;
        }
        let Some(mut screen) = self.screen.take().or_else(|| self.screen_in(window)) else {
            return Outcome::Failed;
        };
        screen.resize(frame.size);
        if self.has_failed() {
            return Outcome::Failed;
        }
        let target = match self.screen.insert(screen).next_target() {
            Ok(target) => target,
            Err(outcome) => return outcome,
        };
        let shown = frame.quads.iter().filter_map(Quad::image);
        let new_images: Vec<_> = shown.filter(|id| self.textures.upload(*id, images)).collect();
        if let Some(screen) = &mut self.screen {
            screen.draw(frame, &target.texture, &self.textures, &new_images);
        }
        if !self.has_failed() {
            target.present();
        }
        if self.has_failed() { Outcome::Failed } else { Outcome::Done }
    }
}
