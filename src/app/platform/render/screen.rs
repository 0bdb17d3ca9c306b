//! The window's surface, and the drawing of one frame on it.

use bevy::prelude::*;
use wgpu::{CurrentSurfaceTexture, TextureUsages};

use super::{
    damage::damage,
    gpu::Gpu,
    occlusion::visible_pieces,
    pipelines::{Batches, Pipelines},
    quad::Quad,
    textures::Textures,
};

pub struct Frame {
    /// From the back to the front. Together they cover the window.
    pub quads: Vec<Quad>,
    pub size: UVec2,
}

pub enum Outcome {
    /// The frame was shown, or the window is hidden.
    Done,
    /// The window was not ready for this frame.
    TryAgain,
    /// The device or the surface is lost, and another must be opened.
    Failed,
}

pub struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// The size of window that the surface is set up for.
    size: Option<UVec2>,
    last_frame: Option<LastFrame>,
    pipelines: Pipelines,
}

/// A software driver draws slowly but copies quickly. So its last frame is kept, and only what has
/// changed is drawn again.
struct LastFrame {
    picture: wgpu::Texture,
    quads: Vec<Quad>,
}

impl Screen {
    /// Returns `None` if the adapter cannot draw on this surface.
    pub fn new(
        surface: wgpu::Surface<'static>,
        adapter: &wgpu::Adapter,
        gpu: &Gpu,
        textures: &Textures,
    ) -> Option<Self> {
        let offered = surface.get_capabilities(adapter);
        let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        let copying = if is_software { TextureUsages::COPY_DST } else { TextureUsages::empty() };
        let config = wgpu::SurfaceConfiguration {
            usage: TextureUsages::RENDER_ATTACHMENT | (copying & offered.usages),
            // With an sRGB format, colours are blended as light, which the themes are made for.
            format: offered.formats.into_iter().find(wgpu::TextureFormat::is_srgb)?,
            present_mode: wgpu::PresentMode::Fifo,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            ..surface.get_default_config(adapter, 1, 1)?
        };
        let pipelines = Pipelines::new(&gpu.device, config.format, &textures.layout);
        Some(Self { surface, config, size: None, last_frame: None, pipelines })
    }

    pub fn resize(&mut self, size: UVec2, gpu: &Gpu) {
        if self.size.replace(size) == Some(size) {
            return;
        }
        let largest = UVec2::splat(gpu.largest_side());
        (self.config.width, self.config.height) = size.min(largest).into();
        self.surface.configure(&gpu.device, &self.config);
        let keeps_frames =
            self.config.usage.contains(TextureUsages::COPY_DST) && size.cmple(largest).all();
        self.last_frame = keeps_frames.then(|| {
            let picture = gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: self.config.format,
                usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
                view_formats: &[],
            });
            LastFrame { picture, quads: Vec::new() }
        });
    }

    /// The texture that the next frame is drawn on.
    pub fn next_target(&mut self) -> Result<wgpu::SurfaceTexture, Outcome> {
        use CurrentSurfaceTexture::*;
        match self.surface.get_current_texture() {
            Success(target) | Suboptimal(target) => Ok(target),
            Occluded => Err(Outcome::Done),
            Timeout => Err(Outcome::TryAgain),
            Outdated => {
                self.size = None;
                Err(Outcome::TryAgain)
            }
            Lost | Validation => Err(Outcome::Failed),
        }
    }

    /// `new_images` are those whose textures have changed since the last frame.
    pub fn draw(
        &mut self,
        Frame { quads, size }: Frame,
        target: &wgpu::Texture,
        textures: &Textures,
        new_images: &[AssetId<Image>],
        gpu: &Gpu,
    ) {
        let window = Rect::from_corners(Vec2::ZERO, size.as_vec2());
        let (picture, area, load) = match &self.last_frame {
            Some(last) => {
                let area = damage(&last.quads, &quads, new_images).intersect(window);
                (&last.picture, area, wgpu::LoadOp::Load)
            }
            None => (target, window, wgpu::LoadOp::Clear(wgpu::Color::BLACK)),
        };
        let mut encoder = gpu.device.create_command_encoder(&default());
        if !area.is_empty() {
            let pieces = visible_pieces(&quads, area, |id| textures.bitmap(id));
            let batches = Batches::of(&pieces, window.size());
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: &picture.create_view(&default()),
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations { load, ..default() },
                })],
                ..default()
            });
            if area != window {
                let area = area.as_urect();
                pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
            }
            self.pipelines.upload(&batches, gpu);
            self.pipelines.draw(&batches, textures, &mut pass);
        }
        if let Some(last) = &mut self.last_frame {
            let [from, to] = [&last.picture, target].map(wgpu::Texture::as_image_copy);
            encoder.copy_texture_to_texture(from, to, target.size());
            last.quads = quads;
        }
        gpu.queue.submit([encoder.finish()]);
    }
}
