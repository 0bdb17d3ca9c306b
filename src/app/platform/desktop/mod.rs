//! The game on a desktop: opening its window, and saying plainly when that cannot be done.

mod errands;
mod pads;
mod speaker;
mod window_fit;

use std::{any::Any, panic};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};

use crate::{
    app::{add_game, art::Dress, coach, input::Requested, window},
    session::{SideGameRequest, StartRequest},
    store::{Store, WriteMode},
    theme::{Library, ThemeChoice, ThemeError},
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

/// Plays until the window closes.
pub(crate) fn run(
    request: StartRequest,
    visit: Option<SideGameRequest>,
    theme: Option<&str>,
) -> Result<(), LaunchError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_freed_memory();
    // A theme that is there but broken is no reason not to play, and can be mended meanwhile.
    let library = Library::on_disk();
    theme.map(|name| library.check_exists(name)).transpose()?;
    let dress = Dress { library, for_this_run: theme.map(ThemeChoice::of) };
    // The engine starts first, so that a launch that fails does not replace the saved game.
    let mut app = start_engine()?;
    let store = Store::on_disk(WriteMode::InBackground);
    let session = coach::open_session(&mut app, store, request);
    add_game(&mut app, session, dress);
    app.world_mut().write_message_batch(visit.map(|visit| Requested(visit.into())));
    app.add_plugins((errands::plugin, pads::plugin, speaker::plugin, window_fit::plugin));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(LaunchError::Stopped),
    }
}

/// Left alone, glibc raises this limit and keeps what searches and drawing have freed. That is
/// about 35 MB in `scripts/bench window`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
fn give_back_freed_memory() {
    // SAFETY: It takes no pointer, and no other thread has started yet.
    unsafe { libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 10) };
}

pub(in crate::app) fn engine() -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .set(super::renderer())
        .disable::<PipelinedRenderingPlugin>()
}

/// Does `work` on a thread of its own, for as long as it returns true.
pub(in crate::app) fn repeat(mut work: impl FnMut() -> bool + Send + 'static) {
    std::thread::spawn(move || while work() {});
}

/// Bevy reports a missing display or graphics driver only by panicking.
fn start_engine() -> Result<App, LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(engine());
        app
    });
    panic::set_hook(usual_hook);
    started.map_err(|cause| explain(&*cause))
}

fn explain(cause: &(dyn Any + Send)) -> LaunchError {
    let owned = cause.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(cause.downcast_ref::<&str>().copied()).unwrap_or("unknown cause");
    if message.contains("event loop") {
        LaunchError::NoDisplay
    } else if message.contains("GPU") {
        LaunchError::NoGraphics
    } else {
        LaunchError::Window(message.to_owned())
    }
}
