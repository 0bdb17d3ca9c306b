//! Exports the player's profile, and sends each file that they give the game to its reader. A
//! profile goes on to be imported, and a theme is left to the wardrobe.

use std::{borrow::Cow, fs, io::Read, path::Path};

use bevy::prelude::*;

use super::{
    Play,
    action::{Action, File},
    import::WaitingProfile,
    input::{Stage, TakeTurn, Turn},
    platform::Errand,
    ui::TableMessages,
};
use crate::{
    store::{PROFILE_LIMIT, Timestamp},
    theme::{FileKind, IoCause},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(TakeTurn, (export, import).in_set(Stage::Consult));
}

fn export(
    turn: Res<Turn>,
    mut play: ResMut<Play>,
    mut errands: MessageWriter<Errand>,
    mut messages: ResMut<TableMessages>,
) {
    match turn.action {
        Some(Action::ChooseFile) => _ = errands.write(Errand::ChooseFile),
        Some(Action::ExportProfile) => match play.export() {
            Ok(text) => {
                let name = format!("freecell-profile-{}.ron", Timestamp::now());
                errands.write(Errand::Save { name, text });
            }
            Err(error) => messages.say(format!("The profile could not be exported: {error}")),
        },
        _ => {}
    }
}

/// Who is to read a file that the player has dropped or chosen.
enum Reader {
    Theme,
    Profile,
}

/// Decides by a file's name and its first bytes. The error says why no reader can use it.
fn reader_for(path: &Path, start: &[u8], origin: Origin) -> Result<Reader, &'static str> {
    match FileKind::of(path, start) {
        _ if start.is_empty() => Err("it is empty"),
        FileKind::Zip => Ok(Reader::Theme),
        FileKind::Unzipped if origin == Origin::Disk => Ok(Reader::Theme),
        FileKind::Unzipped => Err("a theme or a deck has to be zipped with all its files"),
        FileKind::MisnamedTheme => Err("a theme's file has to be called theme.ron"),
        _ if starts_as_profile(start) => Ok(Reader::Profile),
        FileKind::FalseZip => Err("its name ends in .zip, but it is another kind of file"),
        FileKind::Other if path.extension().is_some_and(|it| it == "ron") => Ok(Reader::Profile),
        FileKind::Other => Err("it is not a theme, a deck or a profile"),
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

fn read(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| IoCause::from(error).to_string())
}

/// The bytes of a dropped file, unless it is for the wardrobe.
fn dropped_profile(path: &Path) -> Result<Option<Cow<'static, [u8]>>, String> {
    match reader_for(path, &read(path, FileKind::BYTES_NEEDED)?, Origin::Disk)? {
        Reader::Theme => Ok(None),
        Reader::Profile => Ok(Some(read(path, PROFILE_LIMIT + 1)?.into())),
    }
}

/// The bytes of a file from a browser, unless it is for the wardrobe.
fn received_profile(file: &File) -> Result<Option<Cow<'_, [u8]>>, String> {
    match reader_for(Path::new(&file.name), &file.bytes, Origin::Browser)? {
        Reader::Theme => Ok(None),
        Reader::Profile => Ok(Some(Cow::Borrowed(&file.bytes))),
    }
}

fn import(
    mut turn: ResMut<Turn>,
    mut waiting: ResMut<WaitingProfile>,
    mut messages: ResMut<TableMessages>,
) {
    let (path, profile) = match &turn.action {
        Some(Action::Install(path)) if path.is_file() => (path.as_path(), dropped_profile(path)),
        Some(Action::Receive(file)) => (Path::new(&file.name), received_profile(file)),
        _ => return,
    };
    let Some(profile) = profile.transpose() else { return };
    let import = profile.and_then(|bytes| waiting.read(&bytes).map_err(|error| error.to_string()));
    if let Err(cause) = &import {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        messages.say(format!("\"{name:.60}\" could not be imported: {cause}"));
    }
    turn.action = import.ok();
}
