//! Adds a game from a file that the player has dropped on the window, or has chosen.

use bevy::prelude::*;

use super::{own_games::OwnGames, picker::GamesScreen};
use crate::{
    app::{
        base::{action::Action, capabilities::Platform, notices::Notices},
        features::shared::files::{import_failure, read_start},
        input::intent::GivenFile,
        ui::stack::open,
    },
    language::{Words, say},
    notation::decode,
    rules::GameId,
    store::{GameFolder, read_game_file},
    theme::IoCause,
};

/// The action that adds the game, and shows it in the picker.
pub fn install(file: GivenFile) -> Action {
    Action::new(move |world: &mut World| match add(world, &file) {
        Ok(game) => {
            open(GamesScreen::at(game.into())).apply(world);
            world.resource_mut::<Notices>().say(say::games_added(game));
        }
        Err(cause) => world.resource_mut::<Notices>().fail(import_failure(&file, cause)),
    })
}

fn add(world: &mut World, file: &GivenFile) -> Result<GameId, Words> {
    let text = match &file.bytes {
        Some(bytes) => decode(bytes),
        None => decode(&read_start(&file.path, GameFolder::MOST_BYTES_READ)?),
    };
    let name = file.path.file_stem().unwrap_or_default().to_string_lossy();
    let game = GameId::load(&name, &text).map_err(Words::verbatim)?;
    let Some(folder) = world.resource::<Platform>().game_folder.clone().map(GameFolder) else {
        let added = &mut world.resource_mut::<OwnGames>().into_inner().added;
        added.retain(|other| other.name() != game.name());
        added.push(game);
        return Ok(game);
    };
    // Another game's file is never replaced, so this one may need a number.
    let stem: String = game.name().chars().take(28).collect();
    for name in [game.name().to_owned()]
        .into_iter()
        .chain((2..100).map(|number| format!("{stem}-{number}")))
    {
        let path = match folder.find(&name) {
            _ if name.parse::<GameId>().is_ok() => continue,
            Some(path) => path,
            None => folder.create(&name, &text).map_err(IoCause::from)?,
        };
        if let Some(kept) = read_game_file(&path).ok().filter(|kept| kept.text() == game.text()) {
            return Ok(kept);
        }
    }
    Err(say::games_name_taken())
}
