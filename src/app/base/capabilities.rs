//! What the platform can do, and what the game may ask it to do.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::language::Tag;

/// Where the game is running. The platform layer fills it in, and a test can set any values.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Platform {
    pub capabilities: Capabilities,
    /// Shortcuts are pressed with Cmd.
    pub is_apple: bool,
    /// The main pointer is a finger.
    pub is_touch: bool,
    /// What notches and system bars cover, in logical pixels.
    pub insets: BorderRect,
    /// The address of the page that the game is running in.
    pub own_site: Option<String>,
    /// The folder of the games that the player has written.
    pub game_folder: Option<PathBuf>,
    /// A folder for files that can be made again.
    pub cache_folder: Option<PathBuf>,
    /// The system's locales, such as `de-AT`, with the one that the player prefers first.
    pub locales: Vec<String>,
}

impl Default for Platform {
    fn default() -> Self {
        Self {
            capabilities: Capabilities::DESKTOP,
            is_apple: cfg!(target_os = "macos"),
            is_touch: false,
            insets: BorderRect::ZERO,
            own_site: None,
            game_folder: None,
            cache_folder: None,
            locales: Vec::new(),
        }
    }
}

/// The things that only some platforms can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub can_quit: bool,
    /// The game can set its window's size, and can go full screen.
    pub can_size_window: bool,
    /// The game gets every key and mouse button. A browser keeps some for its own shortcuts.
    pub has_all_shortcuts: bool,
    /// A change of the modifier keys is reported before the key press that it applies to.
    pub reports_modifiers_first: bool,
    /// Background work does not hold up a frame.
    pub has_threads: bool,
    /// The player's data is in folders, where they can add and remove themes themselves.
    pub has_folders: bool,
    /// AccessKit can talk to screen readers.
    pub has_screen_reader_api: bool,
}

impl Capabilities {
    pub const DESKTOP: Self = Self {
        can_quit: true,
        can_size_window: true,
        has_all_shortcuts: true,
        reports_modifiers_first: true,
        has_threads: true,
        has_folders: true,
        has_screen_reader_api: true,
    };

    #[cfg(any(test, target_family = "wasm"))]
    pub const BROWSER: Self = Self {
        can_quit: false,
        can_size_window: false,
        has_all_shortcuts: false,
        reports_modifiers_first: false,
        has_threads: false,
        has_folders: false,
        has_screen_reader_api: false,
    };
}

/// A request that the desktop or the browser carries out.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    /// Saves an exported profile. A desktop asks where, and a browser downloads it.
    SaveProfile {
        name: String,
        text: String,
    },
    /// Asks the player for a file, which comes back as an intent.
    ChooseFile(WantedFile),
    Copy(String),
    /// Reads the clipboard, whose text comes back as an intent.
    Paste,
    /// Keeps a zipped theme for later runs.
    KeepTheme {
        name: String,
        zip: Arc<[u8]>,
    },
    ForgetTheme(String),
    /// Asks for a shipped language whose text is not built in.
    DownloadLanguage(Tag),
}

/// What a file dialog asks the player for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedFile {
    Profile,
    Game,
    /// A zipped theme, or another game's deck.
    Theme,
    /// Only a platform that has folders is asked for this.
    ThemeFolder,
}

impl Command for PlatformRequest {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.write_message(self);
    }
}
