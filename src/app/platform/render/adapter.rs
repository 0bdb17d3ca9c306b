//! Chooses the graphics driver and the graphics card.

use bevy::{tasks::futures::now_or_never, window::RawHandleWrapper};
use wgpu::{Adapter, Backends, DeviceType, Instance, PowerPreference, Surface};
use winit::event_loop::OwnedDisplayHandle;

/// Each backend is loaded only if those before it have no graphics card, since loading one takes
/// time and memory.
const BACKENDS: [Backends; 4] = [Backends::VULKAN, Backends::METAL, Backends::DX12, Backends::GL];

pub struct Candidate {
    pub instance: Instance,
    pub adapter: Adapter,
}

/// Calls `open` on each backend's adapter until it succeeds. Graphics cards come before software,
/// since an old card may have OpenGL alone on a system whose Vulkan draws in software.
pub fn first_that_opens<T>(
    display: &OwnedDisplayHandle,
    window: Option<&RawHandleWrapper>,
    open: impl Fn(Candidate) -> Option<T>,
) -> Option<T> {
    let allowed = Backends::from_env().unwrap_or_default() & Instance::enabled_backend_features();
    let backends = BACKENDS.into_iter().filter(|backend| allowed.contains(*backend));
    let mut in_software = Vec::new();
    for candidate in backends.filter_map(|backend| candidate(backend, display, window)) {
        if candidate.adapter.get_info().device_type == DeviceType::Cpu {
            in_software.push(candidate);
        } else if let Some(opened) = open(candidate) {
            return Some(opened);
        }
    }
    in_software.into_iter().find_map(open)
}

fn candidate(
    backends: Backends,
    display: &OwnedDisplayHandle,
    window: Option<&RawHandleWrapper>,
) -> Option<Candidate> {
    let instance = Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty().with_env(),
        ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
    });
    let surface = match window {
        Some(window) => Some(surface_of(window, &instance)?),
        None => None,
    };
    // The low-power card is enough, and a laptop's second card can then stay asleep.
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        compatible_surface: surface.as_ref(),
        force_fallback_adapter: false,
    };
    // Only WebGPU, which the game does not use, makes a caller wait.
    let adapter = now_or_never(instance.request_adapter(&wanted))?.ok()?;
    Some(Candidate { instance, adapter })
}

/// Bevy has no safe way to give wgpu a window that it may keep.
#[expect(unsafe_code)]
pub fn surface_of(window: &RawHandleWrapper, instance: &Instance) -> Option<Surface<'static>> {
    // SAFETY: The handle must be used on the main thread. The renderer is not a `Send` resource, so
    // Bevy runs its system there.
    instance.create_surface(unsafe { window.get_handle() }).ok()
}
