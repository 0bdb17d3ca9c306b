//! What differs between a desktop and a browser. The rest of the game reads [`Platform`] and sends
//! [`Errand`]s, and is the same code on both.

#[cfg(not(target_family = "wasm"))]
pub(super) mod desktop;
#[cfg(target_family = "wasm")]
pub(super) mod web;

use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub(super) use desktop::repeat;
#[cfg(target_family = "wasm")]
pub(super) use web::repeat;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Platform>().add_message::<Errand>();
}

/// Where the game is running.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Platform {
    /// A browser owns the window, and most of the shortcuts.
    pub is_browser: bool,
    /// Shortcuts are pressed with Cmd.
    pub is_apple: bool,
    /// The main pointer is a finger.
    pub is_touch: bool,
    /// What notches and system bars cover, in logical pixels.
    pub insets: BorderRect,
}

impl Default for Platform {
    fn default() -> Self {
        let is_apple = cfg!(target_os = "macos");
        Self { is_browser: false, is_apple, is_touch: false, insets: BorderRect::ZERO }
    }
}

impl Platform {
    /// A shortcut as it is shown, such as `Ctrl+Z`, if it can be pressed here.
    pub fn shortcut(&self, keys: &str) -> Option<String> {
        const OF_BROWSERS: [&str; 9] =
            ["F1", "F4", "F5", "F6", "F7", "F10", "F11", "Ctrl+R", "Ctrl+Q"];
        let is_ours = !(self.is_browser && OF_BROWSERS.contains(&keys));
        let on_apple = || keys.replace("Ctrl+Y", "Ctrl+Shift+Z").replace("Ctrl", "Cmd");
        is_ours.then(|| if self.is_apple { on_apple() } else { keys.to_owned() })
    }
}

/// Something for the system around the game to do.
#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Errand {
    /// Gives the player a file, among their downloads.
    Save {
        name: String,
        text: String,
    },
    /// Asks the player for a file, which comes back as an action.
    ChooseFile,
    Copy(String),
    /// Reads the clipboard, whose text comes back as an action.
    Paste,
    /// Keeps a zipped theme for later runs.
    KeepTheme {
        name: String,
        zip: Arc<[u8]>,
    },
    ForgetTheme(String),
}

fn renderer() -> RenderPlugin {
    let frugal = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    // A sleeping loop has no later frame in which to finish drawing this one.
    RenderPlugin {
        synchronous_pipeline_compilation: true,
        render_creation: frugal.into(),
        ..default()
    }
}
