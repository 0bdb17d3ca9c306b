//! Why a command could not answer.

use std::io;

use super::input::Input;
use crate::{
    notation::{BoardError, UnreadableMove},
    rules::{DealNumberError, RulesError},
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Game(#[from] super::game_name::GameNameError),
    #[error("a game's name has up to 30 letters, digits and hyphens")]
    BadGameName,
    #[error("there is already a game called {0}; choose another name")]
    GameExists(String),
    #[error("there is no language {0:?}; the languages are {1}")]
    UnknownLanguage(String, String),
    #[error("a language's tag is like de or pt-BR")]
    BadLanguageTag,
    #[error("you have no file of your own for {0}; `freecell language new {0}` starts one")]
    NoOwnLanguage(crate::language::Tag),
    #[error("cannot check {}: {}", .0.display(), .1)]
    LanguageFile(std::path::PathBuf, crate::store::LanguageFileError),
    #[error("--deck needs a file of cards, or - for standard input, and not a deal number")]
    DeckIsNumber,
    #[error("cannot read {0}: {1}")]
    Read(Input, io::Error),
    #[error("{0} is over 1 MB, which is too large for a board, a solution or a list")]
    TooLarge(Input),
    #[error(
        "{0}: {1} (\"freecell deal 1\" with the same rules prints a board in a form that works)"
    )]
    Board(Input, BoardError),
    #[error("{0}: {1}")]
    Solution(Input, UnreadableMove),
    #[error("{0}: line {1}: {2} is not a deal; {3}")]
    List(Input, usize, String, DealNumberError),
    #[error("cannot start a thread; ask for fewer with --jobs: {0}")]
    Thread(rayon::ThreadPoolBuildError),
    #[error("the rules refuse the solver's win, which is a bug")]
    FalseWin,
    #[error("the position and the solution cannot both come from standard input")]
    BothFromStandardInput,
    #[error("the saved games and statistics are from a newer version of freecell")]
    NewerFiles,
    #[error("cannot read the saved games and statistics; FREECELL_DATA_DIR can name their folder")]
    UnreadableFiles,
    #[error("cannot write to standard output: {0}")]
    Write(io::Error),
    #[cfg(feature = "themes")]
    #[error(transparent)]
    Theme(#[from] crate::theme::ThemeError),
    #[error("cannot open the link: {0}")]
    Link(crate::notation::link::LinkError),
    #[error("cannot make a link: {0}")]
    NoLink(crate::notation::link::LinkError),
    #[error("that game is {0}, and cannot be played under other rules")]
    OtherRules(crate::rules::Rules),
    #[error("{0} has no daily deal. FreeCell, Klondike, Spider, Pyramid and TriPeaks have one")]
    NoDailyDeal(crate::rules::GameId),
    #[error("cannot export the profile: {0}")]
    Export(crate::store::ProfileError),
    #[error("cannot import {0}: {1}")]
    Import(Input, crate::store::ProfileError),
    #[error("cannot write {}: {}", .0.display(), .1)]
    WriteFile(std::path::PathBuf, io::Error),
    #[cfg(feature = "app")]
    #[error("{0}")]
    Launch(crate::app::LaunchError),
    #[cfg(not(feature = "app"))]
    #[error(
        "this build has no window to play in; build it with the default features, or see --help"
    )]
    NoWindow,
}
