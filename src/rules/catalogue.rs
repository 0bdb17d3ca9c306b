//! The built-in games, and the games that have been loaded from players' files.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::{Mutex, OnceLock, PoisonError},
};

use super::{
    description::{self, Description, GameFileError},
    pile_table::PileTable,
    variant::{UnknownVariant, Variant},
};
use crate::suggestion::Suggestion;

/// The name and the text of each file in `assets/games`, in the order of the names.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// Each built-in game is read when it is first used.
static BUILT_IN: [OnceLock<Entry>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// The players' games that have been loaded. They stay until the program ends, because any `Rules`
/// may refer to them. Each takes a few kilobytes at most.
static LOADED: Mutex<Vec<&Entry>> = Mutex::new(Vec::new());

/// The longest name of a player's game.
const LONGEST_NAME: usize = 32;

struct Entry {
    name: String,
    description: Description,
    piles: PileTable,
    source: Source,
}

enum Source {
    /// The text of the file in `assets/games`.
    BuiltIn(&'static str),
    /// A player's game, with the text of its file without comments and spaces.
    Player(String),
}

/// Identifies a game's description. Every edit of a player's file gives another id, so a game that
/// has begun keeps its rules.
#[derive(Clone, Copy)]
pub(crate) struct GameId(&'static Entry);

impl GameId {
    /// Every built-in game: the seven of [`Variant::ALL`], and then the others by name.
    pub(crate) fn built_in() -> Vec<Self> {
        let mut games: Vec<Self> = (0..FILES.len()).map(Self::from_file).collect();
        games.sort();
        games
    }

    /// The built-in game with exactly this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        FILES.iter().position(|file| file.0 == name).map(Self::from_file)
    }

    /// Reads a player's game from the text of its file. `name` is the file's name without `.ron`.
    pub(crate) fn load(name: &str, text: &str) -> Result<Self, GameFileError> {
        let (description, compact) = description::read(text)?;
        let name = Self::plain_name(name);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |it: &Self| it.name() == name && it.text() == compact;
        if let Some(known) = loaded.iter().map(|&entry| Self(entry)).find(is_same) {
            return Ok(known);
        }
        let (piles, source) = (PileTable::new(&description), Source::Player(compact));
        let entry = &*Box::leak(Box::new(Entry { name, description, piles, source }));
        loaded.push(entry);
        Ok(Self(entry))
    }

    /// The name of the game in a file with this name. Only the letters and digits are kept, in lower
    /// case and with hyphens between the words.
    pub(crate) fn plain_name(name: &str) -> String {
        let name = name.to_lowercase().replace(['\'', '’'], "");
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let mut name = words.collect::<Vec<_>>().join("-");
        name.truncate(LONGEST_NAME);
        match name.trim_end_matches('-') {
            "" => "game".to_owned(),
            name => name.to_owned(),
        }
    }

    fn from_file(index: usize) -> Self {
        Self(BUILT_IN[index].get_or_init(|| {
            let (name, text) = FILES[index];
            let (description, _) = description::read(text)
                .unwrap_or_else(|error| panic!("assets/games/{name}.ron, {error}"));
            let (piles, source) = (PileTable::new(&description), Source::BuiltIn(text));
            Entry { name: name.to_owned(), description, piles, source }
        }))
    }

    /// The name that `--game` takes, such as `bakers-game`.
    pub(crate) fn name(self) -> &'static str {
        &self.0.name
    }

    pub(crate) fn description(self) -> &'static Description {
        &self.0.description
    }

    pub(crate) fn is_built_in(self) -> bool {
        matches!(self.0.source, Source::BuiltIn(_))
    }

    /// A name that is different for each version of a player's game, and suits a folder.
    pub(crate) fn unique_name(self) -> String {
        match &self.0.source {
            Source::BuiltIn(_) => self.name().to_owned(),
            Source::Player(text) => {
                format!("{}-{:08x}", self.name(), crc32fast::hash(text.as_bytes()))
            }
        }
    }

    /// The game as RON. For a player's game, [`Self::load`] turns this and the name into this id.
    pub(crate) fn text(self) -> &'static str {
        match &self.0.source {
            Source::BuiltIn(text) => text,
            Source::Player(text) => text,
        }
    }

    /// The public name of the game, if it is one of the first seven.
    pub(crate) fn variant(self) -> Option<Variant> {
        let mut all = Variant::ALL.iter().copied();
        all.find(|variant| self.is_built_in() && variant.name() == self.name())
    }

    /// Whether a player could mean this game by these words.
    fn answers_to(self, words: &str) -> bool {
        let Description { title, also_called, .. } = self.description();
        let mut names = also_called.iter().chain([title, &self.0.name]);
        names.any(|name| letters(name) == letters(words))
    }

    pub(super) fn piles(self) -> &'static PileTable {
        &self.0.piles
    }
}

fn letters(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' ', '\'', '’'], "")
}

impl From<Variant> for GameId {
    fn from(variant: Variant) -> Self {
        Self::named(variant.name()).expect("each variant has a file in assets/games")
    }
}

impl Default for GameId {
    fn default() -> Self {
        Variant::default().into()
    }
}

/// A name that belongs to no built-in game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}{}", GameId::built_in().iter().map(|game| game.name()).collect::<Vec<_>>().join(", "), .0)]
pub(crate) struct UnknownGame(Suggestion);

/// Finds a built-in game. Case, spaces and punctuation do not matter.
impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let by_any_name = || Self::built_in().into_iter().find(|game| game.answers_to(text));
        Self::named(text)
            .or_else(by_any_name)
            .ok_or_else(|| UnknownGame(Suggestion::nearest(text, FILES.iter().map(|file| file.0))))
    }
}

/// Case, spaces and punctuation do not matter, so `Baker's Game` and `bakers_game` both work.
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        text.parse().ok().and_then(GameId::variant).ok_or(UnknownVariant)
    }
}

/// The title that players know, such as `Baker's Game`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&GameId::from(*self), f)
    }
}

/// The title that players know, such as `Baker's Game`.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description().title)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for GameId {}

impl Hash for GameId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// The first seven games come first, then the other built-in games, and then the players' games.
impl Ord for GameId {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |game: Self| {
            let variant = game.variant();
            (variant.is_none(), variant, !game.is_built_in(), game.name(), game.text())
        };
        if self == other { Ordering::Equal } else { key(*self).cmp(&key(*other)) }
    }
}

impl PartialOrd for GameId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
