//! Turns pieces into vertices, and draws them with the shaders of `quad.wgsl`.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    bitmap::Filter,
    gpu::Gpu,
    occlusion::{Blend, Piece},
    quad::Paint,
    textures::Textures,
};

/// The fields are described in `quad.wgsl`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    point: [f32; 2],
    colour: [f32; 4],
    half_size: [f32; 2],
    edge: [f32; 3],
}

const ATTRIBUTES: [wgpu::VertexAttribute; 5] = wgpu::vertex_attr_array![
    0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x2, 4 => Float32x3
];

/// What the pieces of one draw call have in common.
#[derive(Clone, Copy, PartialEq)]
enum Material {
    Image(Blend, AssetId<Image>, Filter),
    Fill(Blend),
    Ring,
    Shadow,
}

/// A frame's vertices, and the draw calls that use them.
#[derive(Default)]
pub struct Batches {
    vertices: Vec<Vertex>,
    calls: Vec<(Material, Range<u32>)>,
}

impl Batches {
    pub fn of(pieces: &[Piece], window: Vec2) -> Self {
        let mut batches = Self::default();
        pieces.iter().for_each(|piece| batches.add(piece, window));
        batches
    }

    fn add(&mut self, &Piece { quad, corners, blend, sampling }: &Piece, window: Vec2) {
        let (material, edge) = match quad.paint {
            Paint::Image { id, .. } => {
                let filter = sampling.map_or(Filter::Linear, |it| it.filter);
                (Material::Image(blend, id, filter), Vec3::ZERO)
            }
            Paint::Fill { radius } => (Material::Fill(blend), Vec3::Z * radius),
            Paint::Ring { radius, width } => (Material::Ring, width.extend(radius)),
            Paint::Shadow { reach } => (Material::Shadow, Vec3::Z * reach),
        };
        let to_own = quad.transform.inverse();
        let vertices = corners.map(|corner| {
            let own = to_own.transform_point2(corner);
            let in_image = |part: Rect| part.center() + own / quad.size * part.size();
            Vertex {
                position: ((corner / window - 0.5) * Vec2::new(2.0, -2.0)).into(),
                point: sampling.map_or(own, |it| in_image(it.part)).into(),
                colour: quad.colour.to_f32_array(),
                half_size: (quad.size / 2.0).into(),
                edge: edge.into(),
            }
        });
        let start = self.vertices.len() as u32;
        self.vertices.extend([0, 1, 2, 0, 2, 3].map(|corner| vertices[corner]));
        let end = self.vertices.len() as u32;
        match self.calls.last_mut() {
            Some((last, range)) if *last == material => range.end = end,
            _ => self.calls.push((material, start..end)),
        }
    }
}

pub struct Pipelines {
    opaque_image: wgpu::RenderPipeline,
    image: wgpu::RenderPipeline,
    opaque_fill: wgpu::RenderPipeline,
    fill: wgpu::RenderPipeline,
    ring: wgpu::RenderPipeline,
    shadow: wgpu::RenderPipeline,
    vertices: wgpu::Buffer,
}

impl Pipelines {
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        texture: &wgpu::BindGroupLayout,
    ) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let [textured, plain] = [&[Some(texture)][..], &[]].map(|bind_group_layouts| {
            let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..default() };
            device.create_pipeline_layout(&layout)
        });
        let pipeline = |fragment: &str, layout: &wgpu::PipelineLayout, blend: Blend| {
            let blend = (blend == Blend::Over).then_some(wgpu::BlendState::ALPHA_BLENDING);
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: default(),
                    buffers: &[wgpu::VertexBufferLayout {
                        array_stride: size_of::<Vertex>() as u64,
                        step_mode: wgpu::VertexStepMode::Vertex,
                        attributes: &ATTRIBUTES,
                    }],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(fragment),
                    compilation_options: default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
                }),
                primitive: default(),
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            opaque_image: pipeline("image", &textured, Blend::Replace),
            image: pipeline("image", &textured, Blend::Over),
            opaque_fill: pipeline("solid", &plain, Blend::Replace),
            fill: pipeline("fill", &plain, Blend::Over),
            ring: pipeline("ring", &plain, Blend::Over),
            shadow: pipeline("shadow", &plain, Blend::Over),
            vertices: vertex_buffer(device, 1 << 16),
        }
    }

    pub fn upload(&mut self, batches: &Batches, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&batches.vertices);
        if self.vertices.size() < bytes.len() as u64 {
            self.vertices = vertex_buffer(&gpu.device, bytes.len().next_power_of_two() as u64);
        }
        gpu.queue.write_buffer(&self.vertices, 0, bytes);
    }

    pub fn draw(&self, batches: &Batches, textures: &Textures, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        for (material, vertices) in &batches.calls {
            pass.set_pipeline(match material {
                Material::Image(Blend::Replace, ..) => &self.opaque_image,
                Material::Image(Blend::Over, ..) => &self.image,
                Material::Fill(Blend::Replace) => &self.opaque_fill,
                Material::Fill(Blend::Over) => &self.fill,
                Material::Ring => &self.ring,
                Material::Shadow => &self.shadow,
            });
            if let Material::Image(_, id, filter) = *material {
                pass.set_bind_group(0, textures.binding(id, filter), &[]);
            }
            pass.draw(vertices.clone(), 0..1);
        }
    }
}

fn vertex_buffer(device: &wgpu::Device, size: u64) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
