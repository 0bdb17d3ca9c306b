//! Sends each file that the player gives the game to the feature that can read it.

use std::path::Path;

use bevy::prelude::*;

use super::slots::{ImportProfile, InstallGame, InstallTheme};
use crate::{
    app::{
        base::notices::Notices,
        input::{
            dispatch::{AddInput, Handling, Priority},
            intent::{GivenFile, Intent},
        },
        play::cover::uncover_main_table,
        ui::view::View,
    },
    language::{Words, say},
    notation::decode,
    rules::description::starts_as_game,
    store::read_file_start,
    theme::{FileKind, IoCause},
};

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Last, receive);
}

fn receive(In(intent): In<Intent>, world: &mut World) -> Handling {
    let Intent::File(file) = intent else { return Handling::Pass };
    uncover_main_table(world);
    let action = match choose_reader(&file) {
        Ok(Reader::Theme) => View::new(world).first(InstallTheme(file)),
        Ok(Reader::Game) => View::new(world).first(InstallGame(file)),
        Ok(Reader::Profile) => View::new(world).first(ImportProfile(file)),
        Err(cause) => {
            world.resource_mut::<Notices>().fail(import_failure(&file, cause));
            None
        }
    };
    if let Some(action) = action {
        action.apply(world);
    }
    Handling::Done
}

/// The message for a file that cannot be used.
pub fn import_failure(file: &GivenFile, cause: Words) -> Words {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    say::file_not_imported(Words::verbatim(format!("{name:.60}")), cause)
}

fn choose_reader(GivenFile { path, bytes }: &GivenFile) -> Result<Reader, Words> {
    Ok(match bytes {
        Some(bytes) => reader_for(path, bytes, Origin::Browser)?,
        None if path.is_file() => {
            reader_for(path, &read_start(path, FileKind::BYTES_NEEDED)?, Origin::Disk)?
        }
        None => Reader::Theme,
    })
}

/// The feature that reads a file that the player has dropped or chosen.
enum Reader {
    Theme,
    Game,
    Profile,
}

/// Decides by a file's name and its first bytes. The error says why no reader can use it.
fn reader_for(path: &Path, start: &[u8], origin: Origin) -> Result<Reader, Words> {
    match FileKind::of(path, start) {
        _ if start.is_empty() => Err(say::file_empty()),
        _ if starts_as_game(&decode(start)) => Ok(Reader::Game),
        FileKind::Zip => Ok(Reader::Theme),
        FileKind::Unzipped if origin == Origin::Disk => Ok(Reader::Theme),
        FileKind::Unzipped => Err(say::file_not_zipped()),
        FileKind::MisnamedTheme => Err(say::file_misnamed_theme()),
        _ if starts_as_profile(start) => Ok(Reader::Profile),
        FileKind::FalseZip => Err(say::file_false_zip()),
        FileKind::Other if path.extension().is_some_and(|it| it == "ron") => Ok(Reader::Profile),
        FileKind::Other => Err(say::file_unknown_kind()),
    }
}

/// Where a file comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// The files beside it can be read too.
    Disk,
    Browser,
}

/// Whether a file opens a bracket and states a version, as a profile of any version does.
fn starts_as_profile(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    start.starts_with(['(', '/']) && start.contains("version:")
}

/// Reads the start of a file. The error is for the player.
pub fn read_start(path: &Path, most: usize) -> Result<Vec<u8>, Words> {
    read_file_start(path, most).map_err(|error| IoCause::from(error).into())
}
