//! The games. Each is a description, and one engine plays them all.

use std::{fmt, str::FromStr};

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// FreeCell.
    #[default]
    FreeCell,
    /// Baker's Game.
    BakersGame,
    /// Eight Off.
    EightOff,
    /// Seahaven Towers.
    Seahaven,
    /// Klondike.
    Klondike,
    /// Bisley.
    Bisley,
    /// King Albert, also called Prince Albert.
    KingAlbert,
}

/// Which card may lie on which in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    DownInAlternateColours,
    DownInSuit,
    EitherWayInSuit,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    AnyCard,
    King,
    Nothing,
}

/// How several cards move at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Runs {
    /// A run moves only if single moves through empty cells and columns could move it.
    Supermove,
    AsUnit,
    Never,
}

impl Runs {
    /// Whether more than one card can be lifted from a column.
    pub fn can_move(self) -> bool {
        match self {
            Self::Supermove | Self::AsUnit => true,
            Self::Never => false,
        }
    }

    /// Whether the move of a run is short for several moves of one card.
    pub fn are_single_moves(self) -> bool {
        match self {
            Self::Supermove => true,
            Self::AsUnit | Self::Never => false,
        }
    }
}

/// Whether the top card of a foundation may come back into play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TakeBack {
    Never,
    OffByDefault,
    OnByDefault,
    Always,
}

impl TakeBack {
    /// Whether the player may choose.
    pub fn is_optional(self) -> bool {
        match self {
            Self::OffByDefault | Self::OnByDefault => true,
            Self::Never | Self::Always => false,
        }
    }

    pub fn is_usually_on(self) -> bool {
        match self {
            Self::OnByDefault | Self::Always => true,
            Self::Never | Self::OffByDefault => false,
        }
    }
}

/// How many cards each column is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heights {
    /// The whole deck, row by row.
    WholeDeck,
    Each(u8),
    /// One in the first column and one more in each that follows.
    Rising,
    Listed(&'static [u8]),
}

/// Everything that tells one game from another.
#[derive(Debug)]
pub(crate) struct Description {
    /// The value of `--game`, then other names that are accepted.
    pub names: &'static [&'static str],
    pub title: &'static str,
    pub columns: u8,
    pub heights: Heights,
    pub cells: u8,
    pub reserve: u8,
    /// Whether the game has a stock and a waste. If so, each column is dealt face down except for
    /// its top card.
    pub stock: bool,
    /// Whether the aces start at home and each king starts a foundation that builds down.
    pub king_foundations: bool,
    pub build: Build,
    pub space: Space,
    pub runs: Runs,
    pub take_back: TakeBack,
    /// Whether the player may choose the numbers of cells and columns.
    pub adjustable: bool,
}

const FREECELL: Description = Description {
    names: &["freecell"],
    title: "FreeCell",
    columns: 8,
    heights: Heights::WholeDeck,
    cells: 4,
    reserve: 0,
    stock: false,
    king_foundations: false,
    build: Build::DownInAlternateColours,
    space: Space::AnyCard,
    runs: Runs::Supermove,
    take_back: TakeBack::OffByDefault,
    adjustable: true,
};

const BAKERS_GAME: Description = Description {
    names: &["bakers-game"],
    title: "Baker's Game",
    build: Build::DownInSuit,
    ..FREECELL
};

const EIGHT_OFF: Description = Description {
    names: &["eight-off"],
    title: "Eight Off",
    heights: Heights::Each(6),
    cells: 8,
    space: Space::King,
    take_back: TakeBack::Never,
    adjustable: false,
    ..BAKERS_GAME
};

const SEAHAVEN: Description = Description {
    names: &["seahaven", "seahaven-towers"],
    title: "Seahaven Towers",
    columns: 10,
    heights: Heights::Each(5),
    cells: 4,
    ..EIGHT_OFF
};

const KLONDIKE: Description = Description {
    names: &["klondike"],
    title: "Klondike",
    columns: 7,
    heights: Heights::Rising,
    cells: 0,
    stock: true,
    space: Space::King,
    runs: Runs::AsUnit,
    take_back: TakeBack::Always,
    adjustable: false,
    ..FREECELL
};

const BISLEY: Description = Description {
    names: &["bisley"],
    title: "Bisley",
    columns: 13,
    heights: Heights::Listed(&[3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
    cells: 0,
    king_foundations: true,
    build: Build::EitherWayInSuit,
    space: Space::Nothing,
    runs: Runs::Never,
    take_back: TakeBack::Never,
    adjustable: false,
    ..FREECELL
};

const KING_ALBERT: Description = Description {
    names: &["king-albert", "prince-albert"],
    title: "King Albert",
    columns: 9,
    heights: Heights::Rising,
    cells: 0,
    reserve: 7,
    take_back: TakeBack::OnByDefault,
    adjustable: false,
    ..FREECELL
};

impl Variant {
    /// Every game, in the order of the picker.
    pub const ALL: &[Self] = &[
        Self::FreeCell,
        Self::BakersGame,
        Self::EightOff,
        Self::Seahaven,
        Self::Klondike,
        Self::Bisley,
        Self::KingAlbert,
    ];

    pub(crate) fn description(self) -> &'static Description {
        match self {
            Self::FreeCell => &FREECELL,
            Self::BakersGame => &BAKERS_GAME,
            Self::EightOff => &EIGHT_OFF,
            Self::Seahaven => &SEAHAVEN,
            Self::Klondike => &KLONDIKE,
            Self::Bisley => &BISLEY,
            Self::KingAlbert => &KING_ALBERT,
        }
    }

    /// The name that `--game` takes, such as `bakers-game`.
    pub fn name(self) -> &'static str {
        self.description().names[0]
    }
}

/// The title that players know, such as `Baker's Game`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().title)
    }
}

/// The error for a name that is not the name of any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}", Variant::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownVariant;

/// Case, spaces and punctuation do not matter, so `Baker's Game` and `bakers_game` both work.
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' ', '\'', '’'], "");
        let wanted = letters(text);
        let has_name = |game: &&Self| {
            let names = game.description().names;
            names.iter().any(|name| letters(name) == wanted)
        };
        Self::ALL.iter().find(has_name).copied().ok_or(UnknownVariant)
    }
}
