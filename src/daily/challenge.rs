//! The six parts of a daily set, and the rules that each is played by.

use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::rules::{GameId, Options, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Challenge {
    FreeCell,
    Klondike,
    Spider,
    Pyramid,
    TriPeaks,
    /// A FreeCell position that must be finished within a number of moves.
    Puzzle,
}

impl Challenge {
    pub const ALL: [Self; 6] =
        [Self::FreeCell, Self::Klondike, Self::Spider, Self::Pyramid, Self::TriPeaks, Self::Puzzle];

    /// The name in files and web addresses. A deal has the name of its game.
    pub fn name(self) -> &'static str {
        match self {
            Self::FreeCell => "freecell",
            Self::Klondike => "klondike",
            Self::Spider => "spider",
            Self::Pyramid => "pyramid",
            Self::TriPeaks => "tripeaks",
            Self::Puzzle => "puzzle",
        }
    }

    pub fn game(self) -> GameId {
        GameId::named(self.name()).unwrap_or_default()
    }

    /// The daily deal of a game, if it has one.
    pub fn of_game(game: GameId) -> Option<Self> {
        Self::ALL.into_iter().find(|challenge| challenge.game() == game)
    }

    /// The rules on a date. Klondike and Spider have harder options at the weekend.
    pub fn rules(self, date: NaiveDate) -> Rules {
        let mut options = Options::default();
        if matches!(date.weekday(), Weekday::Sat | Weekday::Sun) {
            match self {
                Self::Klondike => options.draw = Some(3),
                Self::Spider => options.suits = Some(2),
                Self::FreeCell | Self::Pyramid | Self::TriPeaks | Self::Puzzle => {}
            }
        }
        Rules::of(self.game(), options).expect("the game has these options")
    }
}
