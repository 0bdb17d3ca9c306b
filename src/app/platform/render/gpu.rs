//! An open graphics device, which notices when it fails.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, tasks::futures::now_or_never};

/// The device's memory is taken in blocks of this many bytes. Small blocks are soon free again.
const MEMORY_BLOCK: u64 = 4 << 20;

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    has_failed: Arc<AtomicBool>,
}

impl Gpu {
    pub fn open(adapter: &wgpu::Adapter) -> Option<Self> {
        let least = wgpu::Limits::downlevel_webgl2_defaults();
        let needs = wgpu::DeviceDescriptor {
            required_limits: least.using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..default()
        };
        let (device, queue) = now_or_never(adapter.request_device(&needs))?.ok()?;
        info!("Drawing with {:?}", adapter.get_info());
        let has_failed = Arc::new(AtomicBool::new(false));
        let (is_lost, has_error) = (has_failed.clone(), has_failed.clone());
        device.set_device_lost_callback(move |_, _| is_lost.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error| {
            if !has_error.swap(true, Ordering::Relaxed) {
                error!("The graphics failed: {error}");
            }
        }));
        Some(Self { device, queue, has_failed })
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// Does what wgpu does when a driver is reset.
    pub fn lose(&self) {
        self.device.destroy();
        self.has_failed.store(true, Ordering::Relaxed);
    }

    /// The greatest width and height of a texture.
    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}
