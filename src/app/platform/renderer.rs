//! The settings of the renderer, which are the same on every platform.

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
};

pub fn renderer() -> RenderPlugin {
    let frugal = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    // A sleeping loop has no later frame in which to finish drawing this one.
    RenderPlugin {
        synchronous_pipeline_compilation: true,
        render_creation: frugal.into(),
        ..default()
    }
}
