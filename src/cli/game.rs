//! `freecell game`: the built-in games, and the games that the player writes.

use std::{
    ffi::{OsStr, OsString},
    io,
};

use clap::Subcommand;

use super::{
    answer::Answer,
    failure::Failure,
    game_name::{GameNameError, GameSource, find_game, locate_game},
    input::Input,
    output,
};
use crate::{
    rules::{GameId, Rules},
    store::{GameFileProblem, GameFolder, read_game_file},
    words::counted,
};

pub(super) const EXAMPLES: &str = "\
GAME is a name from `game list`, or the path of a game's .ron file.

Examples:
  freecell game new easy-yukon --from yukon
  freecell game check easy-yukon
  freecell --game easy-yukon

Exit status: 0 done or valid, 1 `check` found a mistake, 2 bad input.";

const HEADER: &str = "// A game of your own. The page docs/game-files.md explains every field.\n";

#[derive(Debug, Subcommand)]
pub(super) enum GameCommand {
    /// Print the name, origin and title of every game
    List,
    /// Start a game of your own as a copy of another, and print the path of its file
    New {
        /// Letters, digits and -
        name: String,
        /// The game to copy
        #[arg(long, value_name = "GAME", default_value = "freecell")]
        from: OsString,
    },
    /// Say whether a game's file is valid
    Check {
        /// A name or a path
        game: OsString,
    },
    /// Print a game's file
    Show {
        /// A name or a path
        game: OsString,
    },
}

pub(super) fn run(command: &GameCommand) -> Result<Answer, Failure> {
    match command {
        GameCommand::List => output::print(&list())?,
        GameCommand::New { name, from } => output::print(&create(name, from)?)?,
        GameCommand::Check { game } => return check(game),
        GameCommand::Show { game } => output::print(&text_of(game)?)?,
    }
    Ok(Answer::Yes)
}

fn list() -> String {
    let mut games = GameId::built_in();
    for path in GameFolder::for_player().map(|folder| folder.files()).unwrap_or_default() {
        match read_game_file(&path) {
            Ok(game) => games.push(game),
            Err(problem) => output::tell(format_args!("warning: {problem}")),
        }
    }
    let width = games.iter().map(|game| game.name().len()).max().unwrap_or(0);
    let line = |game: &GameId| {
        format!(
            "{:width$}  {:8}  {game}\n",
            game.name(),
            if game.is_built_in() { "built-in" } else { "yours" }
        )
    };
    games.iter().map(line).collect()
}

/// The text of a game's file, with its comments.
fn text_of(game: &OsStr) -> Result<String, Failure> {
    match locate_game(game)? {
        GameSource::BuiltIn(game) => Ok(game.text().to_owned()),
        GameSource::File(path) => {
            read_game_file(&path).map_err(GameNameError::File)?;
            Input::File(path).text()
        }
    }
}

fn create(name: &str, from: &OsStr) -> Result<String, Failure> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_ '".contains(letter);
    if !name.chars().all(is_plain)
        || !name.contains(|it: char| it.is_ascii_alphanumeric())
        || name.len() > 30
    {
        return Err(Failure::BadGameName);
    }
    let folder = GameFolder::for_player().ok_or(Failure::UnreadableFiles)?;
    if locate_game(name.as_ref()).is_ok() {
        return Err(Failure::GameExists(name.to_owned()));
    }
    // The copy gets a title of its own, so that the picker tells it from the original.
    let old_title = format!("{:?}", find_game(from)?.description().title);
    let mut title = name.replace(['-', '_'], " ").trim().to_owned();
    title[..1].make_ascii_uppercase();
    let text = text_of(from)?.replacen(&old_title, &format!("\"{title}\""), 1);
    let text = if text.starts_with("//") { text } else { format!("{HEADER}{text}") };
    let failure = |error: io::Error| Failure::WriteFile(folder.path_of(name), error);
    Ok(format!("{}\n", folder.create(name, &text).map_err(failure)?.display()))
}

fn check(argument: &OsStr) -> Result<Answer, Failure> {
    match find_game(argument) {
        Ok(game) => {
            let rules = Rules::from(game);
            let (cards, piles) =
                (counted(rules.deck().count(), "card"), counted(rules.piles().count(), "pile"));
            output::print(&format!("{game} is valid: {cards} in {piles}.\n"))?;
            Ok(Answer::Yes)
        }
        Err(GameNameError::File(mistake @ GameFileProblem::Mistake(..))) => {
            output::tell(format_args!("error: {mistake}"));
            Ok(Answer::No)
        }
        Err(error) => Err(error.into()),
    }
}
