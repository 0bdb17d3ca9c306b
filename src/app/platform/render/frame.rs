//! An open graphics device, which draws frames in the window.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, tasks::futures::now_or_never, window::RawHandleWrapper};
use wgpu::CurrentSurfaceTexture;
use winit::event_loop::OwnedDisplayHandle;

use super::{
    adapter::{Candidate, first_that_opens, surface_of},
    occlusion::visible_pieces,
    pipelines::{Batches, Pipelines},
    quad::Quad,
    textures::Textures,
};

pub struct Frame {
    /// From the back to the front.
    pub quads: Vec<Quad>,
    pub size: UVec2,
    pub backdrop: LinearRgba,
}

pub enum Outcome {
    /// The frame was shown, or the window is hidden.
    Done,
    /// The window was not ready for this frame.
    TryAgain,
    /// The device or the surface is lost, and another must be opened.
    Failed,
}

pub struct Graphics {
    pub textures: Textures,
    screen: Option<Screen>,
    device: wgpu::Device,
    queue: wgpu::Queue,
    source: Candidate,
    has_failed: Arc<AtomicBool>,
}

/// The window's surface, and all that depends on its format.
struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pipelines: Pipelines,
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
                suballocated_device_memory_block_size: 4 << 20..16 << 20,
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
        // With an sRGB format, colours are blended as light, which the themes are made for.
        let formats = surface.get_capabilities(adapter).formats;
        let config = wgpu::SurfaceConfiguration {
            format: formats.into_iter().find(wgpu::TextureFormat::is_srgb)?,
            present_mode: wgpu::PresentMode::Fifo,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            ..surface.get_default_config(adapter, 1, 1)?
        };
        let pipelines = Pipelines::new(&self.device, config.format, &self.textures.layout);
        (!self.has_failed()).then_some(Screen { surface, config, is_configured: false, pipelines })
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
        frame: &Frame,
        window: &RawHandleWrapper,
        images: &mut Assets<Image>,
    ) -> Outcome {
        // A minimised window may have no size.
        if frame.size.min_element() == 0 {
            return Outcome::Done;
        }
        let screen = self.screen.take().or_else(|| self.screen_in(window));
        let Some(mut screen) = screen.filter(|_| !self.has_failed()) else {
            return Outcome::Failed;
        };
        let outcome = self.draw_on(&mut screen, frame, images);
        self.screen = Some(screen);
        if self.has_failed() { Outcome::Failed } else { outcome }
    }

    fn draw_on(
        &mut self,
        screen: &mut Screen,
        frame: &Frame,
        images: &mut Assets<Image>,
    ) -> Outcome {
        let size = frame.size.min(UVec2::splat(self.device.limits().max_texture_dimension_2d));
        if !screen.is_configured || size != UVec2::new(screen.config.width, screen.config.height) {
            (screen.config.width, screen.config.height) = size.into();
            screen.surface.configure(&self.device, &screen.config);
            screen.is_configured = true;
        }
        if self.has_failed() {
            return Outcome::Failed;
        }
        let target = match screen.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                target
            }
            CurrentSurfaceTexture::Occluded => return Outcome::Done,
            CurrentSurfaceTexture::Timeout => return Outcome::TryAgain,
            CurrentSurfaceTexture::Outdated => {
                screen.is_configured = false;
                return Outcome::TryAgain;
            }
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Outcome::Failed;
            }
        };

        frame.quads.iter().filter_map(Quad::image).for_each(|id| self.textures.upload(id, images));
        let window = Rect::from_corners(Vec2::ZERO, frame.size.as_vec2());
        let pieces = visible_pieces(&frame.quads, window, |id| self.textures.bitmap(id));
        let batches = Batches::of(&pieces, window.size());

        let LinearRgba { red, green, blue, .. } = frame.backdrop;
        let backdrop = wgpu::Color { r: red.into(), g: green.into(), b: blue.into(), a: 1.0 };
        let mut encoder = self.device.create_command_encoder(&default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.texture.create_view(&default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(backdrop), ..default() },
            })],
            ..default()
        });
        screen.pipelines.upload(&batches, &self.device, &self.queue);
        screen.pipelines.draw(&batches, &self.textures, &mut pass);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        if !self.has_failed() {
            target.present();
        }
        Outcome::Done
    }
}
