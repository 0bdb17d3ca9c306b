//! Exports the player's profile, and imports one. Any other file is left to the wardrobe.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use bevy::prelude::*;

use super::{
    Play,
    action::{Action, File},
    art::Wardrobe,
    input::{Stage, TakeTurn, Turn},
    platform::Errand,
    referee::{Happened, random_deal},
    ui::TableMessages,
};
use crate::{
    store::{Moment, PROFILE_LIMIT},
    theme::ZIP_START,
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
                let name = format!("freecell-profile-{}.ron", Moment::now());
                errands.write(Errand::Save { name, text });
            }
            Err(error) => messages.say(format!("The profile could not be exported: {error}")),
        },
        _ => {}
    }
}

fn is_profile(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "ron") && !path.ends_with("theme.ron") && path.is_file()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(PROFILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn import(
    mut turn: ResMut<Turn>,
    (mut play, wardrobe): (ResMut<Play>, Res<Wardrobe>),
    mut happened: MessageWriter<Happened>,
    mut messages: ResMut<TableMessages>,
) {
    let mut import = |bytes: &[u8]| {
        let imported = play.import(bytes, |choice| wardrobe.library.has(choice), random_deal());
        imported.map_err(|error| error.to_string())
    };
    let result = match &turn.action {
        Some(Action::Install(path)) if is_profile(path) => {
            read(path).map_err(|error| error.to_string()).and_then(|bytes| import(&bytes))
        }
        Some(Action::Receive(File { bytes, .. })) if bytes.starts_with(ZIP_START) => return,
        Some(Action::Receive(file)) if file.name.ends_with("theme.ron") => {
            Err("a theme has to be zipped with its pictures".to_owned())
        }
        Some(Action::Receive(file)) => import(&file.bytes),
        _ => return,
    };
    turn.action = None;
    match result {
        Ok(imported) => {
            happened.write(Happened::Dealt(*play.board()));
            messages.say(imported.to_string());
        }
        Err(error) => messages.say(format!("That file could not be imported: {error}")),
    }
}
