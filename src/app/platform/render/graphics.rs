//! A graphics device and all that is lost with it, and the steps of one frame.

use bevy::{prelude::*, window::RawHandleWrapper};
use winit::event_loop::OwnedDisplayHandle;

use super::{
    adapter::{Candidate, first_that_opens, surface_of},
    gpu::Gpu,
    quad::Quad,
    screen::{Frame, Outcome, Screen},
    textures::Textures,
};

pub struct Graphics {
    pub textures: Textures,
    /// A test sets this to lose the device in the middle of the next frame.
    pub has_fault: bool,
    screen: Option<Screen>,
    gpu: Gpu,
    source: Candidate,
}

impl Graphics {
    /// With a window, this accepts only a device that can draw in it.
    pub fn open(display: &OwnedDisplayHandle, window: Option<&RawHandleWrapper>) -> Option<Self> {
        first_that_opens(display, window, |source| {
            let gpu = Gpu::open(&source.adapter)?;
            let textures = Textures::new(&gpu.device);
            let mut graphics = Self { textures, has_fault: false, screen: None, gpu, source };
            if let Some(window) = window {
                graphics.screen = Some(graphics.screen_in(window)?);
            }
            Some(graphics)
        })
    }

    fn screen_in(&self, window: &RawHandleWrapper) -> Option<Screen> {
        let Candidate { instance, adapter } = &self.source;
        let surface = surface_of(window, instance)?;
        Screen::new(surface, adapter, &self.gpu, &self.textures).filter(|_| !self.gpu.has_failed())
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
        if self.screen.is_none() {
            self.screen = self.screen_in(window);
        }
        let Self { screen: Some(screen), textures, gpu, .. } = self else { return Outcome::Failed };
        screen.resize(frame.size, gpu);
        if gpu.has_failed() {
            return Outcome::Failed;
        }
        let target = match screen.next_target() {
            Ok(target) => target,
            Err(outcome) => return outcome,
        };
        if self.has_fault {
            gpu.lose();
        }
        let shown = frame.quads.iter().filter_map(Quad::image);
        let new_images: Vec<_> = shown.filter(|id| textures.upload(*id, images, gpu)).collect();
        screen.draw(frame, &target.texture, textures, &new_images, gpu);
        // With a lost device, wgpu panics if the target is dropped and not presented. It also panics
        // if a Vulkan surface is dropped while its target has not been destroyed.
        if gpu.has_failed() {
            target.texture.destroy();
        }
        target.present();
        if gpu.has_failed() { Outcome::Failed } else { Outcome::Done }
    }
}
