//! The game on a desktop.

mod clipboard;
mod debug_switches;
pub mod engine;
mod files;
mod icon;
pub mod languages;
mod message_box;
mod pads;
mod screen_reader;
mod speaker;
mod window_fit;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::Requested, art::theme_library::ThemeSource, capabilities::Platform,
            language::Languages,
        },
        features::shared::side_games::open_side_game,
        play::dealer::open_session,
        plugins::add_game,
    },
    language::Tag,
    session::{SideGameRequest, StartRequest},
    store::{FileStorage, GameFolder, LanguageFolder, Store, WriteMode},
    theme::{Library, ThemeChoice},
};
use engine::{play, start_engine};

pub(crate) use engine::LaunchError;
pub(crate) use message_box::{show_crash, show_failure, show_launch_error};

/// Plays until the window closes.
pub(crate) fn run(
    request: StartRequest,
    side_game: Option<SideGameRequest>,
    theme: Option<&str>,
    language: Option<Tag>,
) -> Result<(), LaunchError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_freed_memory();
    // A missing theme is an error. A broken theme is not, since the player can fix it while the
    // game runs.
    let library = Library::on_disk();
    theme.map(|name| library.check_exists(name)).transpose()?;
    let themes = ThemeSource { library, for_this_run: theme.map(ThemeChoice::of) };
    // The engine starts first, so that a launch that fails does not replace the saved game.
    let (mut app, renderer) = start_engine()?;
    app.insert_resource(Platform {
        game_folder: GameFolder::for_player().map(|folder| folder.0),
        cache_folder: FileStorage::cache_folder(),
        locales: sys_locale::get_locales().collect(),
        ..default()
    })
    .insert_resource(Languages { for_this_run: language, ..default() });
    app.add_plugins(debug_switches::plugin);
    let store = Store::on_disk(WriteMode::InBackground);
    let (player, session) = open_session(&mut app, store, request);
    add_game(&mut app, player, session, themes);
    if let Some(folder) = LanguageFolder::for_player() {
        languages::watch(&mut app, folder);
    }
    app.world_mut()
        .write_message_batch(side_game.map(|side_game| Requested(open_side_game(side_game))));
    app.add_plugins((clipboard::plugin, files::plugin, pads::plugin, speaker::plugin));
    app.add_plugins((icon::plugin, screen_reader::plugin, window_fit::plugin));
    app.add_plugins(debug_switches::graphics_faults);
    play(app, renderer)
}

/// Makes glibc return freed memory to the system. By default it keeps what searches and drawing
/// have freed, which is about 45 MB in `scripts/bench window`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
fn give_back_freed_memory() {
    for (option, value) in [
        (libc::M_TRIM_THRESHOLD, 128 << 10),
        (libc::M_MMAP_THRESHOLD, 32 << 10),
        (libc::M_ARENA_MAX, 2),
    ] {
        // SAFETY: It takes no pointer, and no other thread has started yet.
        unsafe { libc::mallopt(option, value) };
    }
}
