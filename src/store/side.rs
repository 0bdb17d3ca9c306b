//! Games that are played beside the player's own, and so count in no statistics.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, Moment, Store, attempt,
    file::{Document, File, Merged},
    moment::Id,
    text,
};
use crate::rules::Record;

/// Past this, the game that was won longest ago goes, or else the one that was left longest ago.
const MOST_GAMES: usize = 24;

/// Why a game is played aside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Occasion {
    Daily(Day),
    /// From a link, a paste, or a number that was dealt away from the player's own game.
    Shared,
    /// From the middle of a review.
    Branch,
    Race(Rival),
}

/// A won game to race against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rival {
    pub who: Who,
    #[serde(with = "text::record")]
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Who {
    Friend,
    Yourself,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SideGame {
    pub occasion: Occasion,
    pub saved: Moment,
    /// Each save reads all of the games, and replaying them would take too long.
    attempt: attempt::Stored,
}

impl SideGame {
    pub(crate) fn attempt(&self) -> Option<Attempt> {
        self.attempt.clone().try_into().ok()
    }

    pub(crate) fn record(&self) -> &Record {
        &self.attempt.record
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.attempt.assisted
    }

    pub(crate) fn has_won(&self) -> bool {
        self.attempt.has_won
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Side {
    /// The game that the next window opens with, in place of the player's own.
    pub on_table: Option<Id>,
    /// The latest first.
    games: Vec<SideGame>,
}

impl Side {
    /// Leaves out what would crowd out a game that is in progress there.
    pub(super) fn fitted_beside(mut self, own: &Self) -> Self {
        let is_own = |game: &SideGame| own.games.iter().any(|it| it.attempt.id == game.attempt.id);
        let open = own.games.iter().filter(|it| !it.has_won()).count();
        let mut places = open..MOST_GAMES;
        self.games.sort_by_key(SideGame::has_won);
        self.games.retain(|game| is_own(game) || places.next().is_some());
        self
    }
}

impl Merged for Side {
    fn absorb(&mut self, news: &Self) {
        self.on_table = news.on_table;
        for game in news.games.iter().rev() {
            let same = self.games.iter().position(|old| old.attempt.id == game.attempt.id);
            let old = same.map(|place| self.games.remove(place));
            let further = old.filter(|old| old.attempt.is_further_than(&game.attempt));
            self.games.insert(0, further.unwrap_or_else(|| game.clone()));
        }
        self.games
            .retain(|it| Some(it.attempt.id) == news.on_table || !it.record().steps.is_empty());
        self.games.sort_by_key(|it| (Some(it.attempt.id) != news.on_table, Reverse(it.saved)));
        while self.games.len() > MOST_GAMES {
            let won = self.games.iter().rposition(SideGame::has_won).filter(|&place| place > 0);
            self.games.remove(won.unwrap_or(self.games.len() - 1));
        }
    }
}

impl Document for Side {
    fn is_sound(&self, _file: File) -> bool {
        self.games.len() <= MOST_GAMES
    }
}

impl Store {
    pub(super) fn side(&self) -> Side {
        let news = self.backlog.state().unwritten_side.clone();
        self.read_with(File::Side, news)
    }

    /// The latest first.
    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.side().games
    }

    pub(crate) fn side_game_on_table(&self) -> Option<(Occasion, Attempt)> {
        let Side { on_table, games } = self.side();
        let game = games.into_iter().find(|game| Some(game.attempt.id) == on_table)?;
        Some((game.occasion.clone(), game.attempt()?))
    }

    pub(crate) fn save_side_game(&mut self, occasion: &Occasion, attempt: &Attempt) {
        let game = SideGame {
            occasion: occasion.clone(),
            saved: Moment::now(),
            attempt: attempt.clone().into(),
        };
        self.add_to_side(&Side { on_table: Some(attempt.id), games: vec![game] });
    }

    /// The next window opens with the player's own game.
    pub(crate) fn leave_side_games(&mut self) {
        if self.side().on_table.is_some() {
            self.add_to_side(&Side::default());
        }
    }

    pub(super) fn add_to_side(&mut self, news: &Side) {
        self.backlog.state().unwritten_side.get_or_insert_default().absorb(news);
        self.writer.wake();
    }
}
