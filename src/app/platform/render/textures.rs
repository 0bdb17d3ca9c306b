//! The graphics device's copies of Bevy's images.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler},
    platform::collections::HashMap,
    prelude::*,
};
use wgpu::util::DeviceExt;

use super::{
    bitmap::{Bitmap, Filter},
    gpu::Gpu,
};

struct Texture {
    bitmap: Bitmap,
    nearest: wgpu::BindGroup,
    linear: wgpu::BindGroup,
}

pub struct Textures {
    pub layout: wgpu::BindGroupLayout,
    uploaded: HashMap<AssetId<Image>, Texture>,
    nearest: wgpu::Sampler,
    linear: wgpu::Sampler,
}

impl Textures {
    pub fn new(device: &wgpu::Device) -> Self {
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            ty,
            visibility: wgpu::ShaderStages::FRAGMENT,
            count: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[entry(0, texture), entry(1, sampler)],
        });
        let [nearest, linear] = [wgpu::FilterMode::Nearest, wgpu::FilterMode::Linear].map(|mode| {
            let filter =
                wgpu::SamplerDescriptor { mag_filter: mode, min_filter: mode, ..default() };
            device.create_sampler(&filter)
        });
        Self { layout, uploaded: default(), nearest, linear }
    }

    /// Drops the copy of an image that has new pixels, or is gone.
    pub fn follow(&mut self, change: &AssetEvent<Image>, images: &Assets<Image>) {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id } | AssetEvent::Removed { id }) =
            change
        else {
            return;
        };
        if images.get(*id).is_none_or(|image| image.data.is_some()) {
            self.uploaded.remove(id);
        }
    }

    /// Copies an image to the device unless it is there already. An image that is only for drawing
    /// then gives up its pixels. It returns whether it made a copy.
    pub fn upload(&mut self, id: AssetId<Image>, images: &mut Assets<Image>, gpu: &Gpu) -> bool {
        if self.uploaded.contains_key(&id) {
            return false;
        }
        let fits = |image: &&mut Image| image.size().max_element() <= gpu.largest_side();
        let Some(image) = images.get_mut_untracked(id).filter(fits) else { return false };
        let Some(pixels) = &image.data else { return false };
        let order = wgpu::util::TextureDataOrder::default();
        let description = wgpu::TextureDescriptor {
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            ..image.texture_descriptor
        };
        let texture = gpu.device.create_texture_with_data(&gpu.queue, &description, order, pixels);
        let view = texture.create_view(&default());
        let [nearest, linear] = [&self.nearest, &self.linear].map(|sampler| {
            let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
            gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.layout,
                entries: &[
                    entry(0, wgpu::BindingResource::TextureView(&view)),
                    entry(1, wgpu::BindingResource::Sampler(sampler)),
                ],
            })
        });
        let filter = match &image.sampler {
            ImageSampler::Descriptor(it) if it.mag_filter == ImageFilterMode::Nearest => {
                Filter::Nearest
            }
            _ => Filter::Linear,
        };
        let bitmap = Bitmap::of(image.size(), pixels, filter);
        self.uploaded.insert(id, Texture { bitmap, nearest, linear });
        if !image.asset_usage.contains(RenderAssetUsages::MAIN_WORLD) {
            image.data = None;
        }
        true
    }

    pub fn bitmap(&self, id: AssetId<Image>) -> Option<Bitmap> {
        Some(self.uploaded.get(&id)?.bitmap)
    }

    pub fn binding(&self, id: AssetId<Image>, filter: Filter) -> Option<&wgpu::BindGroup> {
        self.uploaded.get(&id).map(|texture| match filter {
            Filter::Nearest => &texture.nearest,
            Filter::Linear => &texture.linear,
        })
    }
}
