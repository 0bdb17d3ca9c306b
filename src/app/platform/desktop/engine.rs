//! Starts Bevy, and says plainly why when that cannot be done.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    winit::WinitPlugin,
};

use crate::{
    app::{
        base::{
            frame::{AddToStage, FrameEnd},
            window::primary_window,
        },
        platform::{
            engine_plugins::engine_plugins,
            render::{GraphicsLost, Renderer},
        },
    },
    theme::ThemeError,
};

const GRAPHICS_LOST: AppExit = AppExit::from_code(3);

/// Why the game could not be played.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error(transparent)]
    Theme(#[from] ThemeError),
    #[error("there is no display to open a window on; the subcommands work without one")]
    NoDisplay,
    #[error("no graphics driver was found; install one for Vulkan, OpenGL, Metal or Direct3D 12")]
    NoGraphics,
    #[error("the graphics driver stopped working; your game is saved")]
    GraphicsLost,
    #[error("the game was interrupted")]
    Stopped,
}

/// Returns the app, and the renderer that [`play`] needs.
pub fn start_engine() -> Result<(App, Renderer), LaunchError> {
    let mut app = App::new();
    app.add_plugins((
        // Wayland's title bar logs an error if the desktop does not say whether it should be dark.
        LogPlugin { level: Level::ERROR, filter: "sctk_adwaita=off".to_owned(), ..default() },
        engine_plugins(primary_window()),
        TerminalCtrlCHandlerPlugin,
    ));
    // Bevy reports a missing display only by panicking.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened =
        panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(WinitPlugin::default())));
    panic::set_hook(usual_hook);
    opened.map_err(|_| LaunchError::NoDisplay)?;
    app.add_plugins(GilrsPlugin);
    let renderer = Renderer::open(app.world()).ok_or(LaunchError::NoGraphics)?;
    Ok((app, renderer))
}

/// Runs the app until its window closes.
pub fn play(mut app: App, renderer: Renderer) -> Result<(), LaunchError> {
    renderer.add_to(&mut app);
    let quit = |mut exit: MessageWriter<AppExit>| _ = exit.write(GRAPHICS_LOST);
    app.add_to(FrameEnd::Render, quit.run_if(on_message::<GraphicsLost>));
    match app.run() {
        AppExit::Success => Ok(()),
        GRAPHICS_LOST => Err(LaunchError::GraphicsLost),
        AppExit::Error(_) => Err(LaunchError::Stopped),
    }
}
