//! Starts Bevy, and says plainly why when that cannot be done.

use std::{
    panic,
    sync::{mpsc, mpsc::Sender},
};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::WinitPlugin,
};

use crate::{
    app::{base::window::primary_window, platform::renderer::renderer},
    theme::ThemeError,
};

/// Why the game could not be played.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error(transparent)]
    Theme(#[from] ThemeError),
    #[error("there is no display to open a window on; the subcommands work without one")]
    NoDisplay,
    #[error("no graphics driver was found; install one for Vulkan, Metal or Direct3D 12")]
    NoGraphics,
    #[error("the window could not be opened: {0}")]
    Window(String),
    #[error("the game stopped because of the error above")]
    Stopped,
}

pub fn engine() -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(primary_window()), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(renderer())
        .disable::<PipelinedRenderingPlugin>()
}

/// A plugin that reports what a failure from here on would mean. Bevy takes one plugin of each
/// type, so each checkpoint has a number of its own.
struct Checkpoint<const NUMBER: u8>(Sender<Option<LaunchError>>, fn() -> Option<LaunchError>);

impl<const NUMBER: u8> Plugin for Checkpoint<NUMBER> {
    fn build(&self, _: &mut App) {
        // The receiver outlives the start of the engine.
        let _ = self.0.send(self.1());
    }
}

/// Bevy reports a missing display or graphics driver only by panicking. The plugin that was being
/// built at the time tells which of them is missing.
pub fn start_engine() -> Result<App, LaunchError> {
    let (report, reports) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(move || {
        let plugins = engine()
            .add_before::<WinitPlugin>(Checkpoint::<1>(report.clone(), || {
                Some(LaunchError::NoDisplay)
            }))
            .add_after::<WinitPlugin>(Checkpoint::<2>(report.clone(), || None))
            .add_before::<RenderPlugin>(Checkpoint::<3>(report.clone(), || {
                Some(LaunchError::NoGraphics)
            }))
            .add_after::<RenderPlugin>(Checkpoint::<4>(report, || None));
        let mut app = App::new();
        app.add_plugins(plugins);
        app
    });
    panic::set_hook(usual_hook);
    started.map_err(|cause| {
        reports.try_iter().last().flatten().unwrap_or_else(|| {
            let owned = cause.downcast_ref::<String>().map(String::as_str);
            let message = owned.or(cause.downcast_ref::<&str>().copied());
            LaunchError::Window(message.unwrap_or("unknown cause").to_owned())
        })
    })
}
