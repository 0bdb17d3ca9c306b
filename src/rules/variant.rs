//! The first seven games, which the public interface has names for.

/// One of the seven games that the library offers. The program has more.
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

impl Variant {
    /// The seven games.
    pub const ALL: &[Self] = &[
        Self::FreeCell,
        Self::BakersGame,
        Self::EightOff,
        Self::Seahaven,
        Self::Klondike,
        Self::Bisley,
        Self::KingAlbert,
    ];

    /// The name that `--game` takes, such as `bakers-game`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FreeCell => "freecell",
            Self::BakersGame => "bakers-game",
            Self::EightOff => "eight-off",
            Self::Seahaven => "seahaven",
            Self::Klondike => "klondike",
            Self::Bisley => "bisley",
            Self::KingAlbert => "king-albert",
        }
    }
}

/// The error for a name that is not the name of any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}", Variant::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownVariant;
