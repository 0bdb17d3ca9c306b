//! Side games: those that are played beside the player's own game, and do not count in the
//! statistics.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, Id, SavedGame, Stamp, Timestamp, attempt,
    file::{Document, File},
    text,
    unwritten::Editable,
};
use crate::rules::Record;
#[cfg(any(test, feature = "app"))]
use {
    super::{attempt::Update, claim::Claim},
    std::time::Duration,
};

/// When there are more games than this, the oldest won game is removed. If none is won, the oldest
/// game is.
const MAX_GAMES: usize = 24;

/// The kind of a side game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SideGameKind {
    /// A game of this day's set. Its start tells which one.
    Daily(Day),
    /// A game from a link, from pasted text, or from a deal number that was entered during another
    /// side game.
    Shared,
    /// A game that continues from the middle of a review.
    Branch,
    Race(Rival),
    /// The lesson with this name.
    Lesson(String),
}

/// A won game to race against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rival {
    pub who: RivalKind,
    #[serde(with = "text::record")]
    pub record: Record,
    /// Whether the rival had help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RivalKind {
    Friend,
    Yourself,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SideGame {
    #[serde(rename = "occasion")]
    pub kind: SideGameKind,
    pub saved: Timestamp,
    /// This is kept in its stored form, because every save reads all the games, and replaying them
    /// would take too long.
    attempt: attempt::Stored,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stamp: Option<Stamp>,
}

impl SideGame {
    /// A save with the current time.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn new(kind: SideGameKind, attempt: Attempt, stamp: Stamp) -> Self {
        Self { kind, saved: Timestamp::now(), attempt: attempt.into(), stamp: Some(stamp) }
    }

    pub(super) fn id(&self) -> Id {
        self.attempt.id
    }

    pub(crate) fn attempt(&self) -> Option<Attempt> {
        self.attempt.clone().try_into().ok()
    }

    /// The game, or `None` if its record cannot be replayed.
    pub(crate) fn saved_game(&self) -> Option<SavedGame> {
        Some(SavedGame::new(self.attempt()?).stamped(self.stamp))
    }

    pub(crate) fn record(&self) -> &Record {
        &self.attempt.record
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn clock(&self) -> Duration {
        self.attempt.clock_ms.into()
    }

    #[cfg(feature = "app")]
    pub(crate) fn is_assisted(&self) -> bool {
        self.attempt.assisted
    }

    pub(crate) fn has_won(&self) -> bool {
        self.attempt.has_won
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideGames {
    /// The game that the next window opens with, in place of the player's own.
    pub on_table: Option<Id>,
    /// The games, the latest first. A game is here twice if two windows have played it differently.
    pub games: Vec<SideGame>,
}

#[derive(Clone)]
pub(super) enum SideChange {
    /// The player has changed a game, so it is the one on the table.
    #[cfg(any(test, feature = "app"))]
    Save(Claim, Box<SideGame>),
    /// Only the game's clock or its help has changed.
    #[cfg(any(test, feature = "app"))]
    Update(Claim, Update),
    /// The player's own game is on the table.
    #[cfg(any(test, feature = "app"))]
    Leave,
    /// Another device's games are added.
    Join(SideGames),
}

impl Editable for SideGames {
    type Change = SideChange;

    fn apply(&mut self, change: &SideChange) {
        match change {
            #[cfg(any(test, feature = "app"))]
            SideChange::Save(claim, game) => {
                let id = game.attempt.id;
                self.on_table = Some(id);
                self.games.retain(|old| {
                    let is_claimed = old.attempt.id == id && claim.covers(old.stamp);
                    !is_claimed && !game.attempt.includes(&old.attempt)
                });
                self.add(game);
            }
            #[cfg(any(test, feature = "app"))]
            SideChange::Update(claim, update) => {
                let claimed = self.games.iter_mut().filter(|game| claim.covers(game.stamp));
                claimed.for_each(|game| game.attempt.update(*update));
            }
            #[cfg(any(test, feature = "app"))]
            SideChange::Leave => self.on_table = None,
            SideChange::Join(theirs) => {
                self.on_table = theirs.on_table;
                theirs.games.iter().rev().for_each(|game| self.add(game));
                self.games.sort_by_key(|game| Reverse(game.saved));
            }
        }
        let is_on_table = |game: &SideGame| Some(game.attempt.id) == self.on_table;
        self.games.retain(|game| is_on_table(game) || !game.record().steps.is_empty());
        self.games.sort_by_key(|game| !is_on_table(game));
        while self.games.len() > MAX_GAMES {
            let won = self.games.iter().rposition(SideGame::has_won).filter(|&place| place > 0);
            self.games.remove(won.unwrap_or(self.games.len() - 1));
        }
    }

    #[cfg(any(test, feature = "app"))]
    fn supersedes(later: &SideChange, earlier: &SideChange) -> bool {
        use SideChange::{Leave, Save, Update};
        match (later, earlier) {
            (Save(later, _), Save(earlier, _) | Update(earlier, _))
            | (Update(later, _), Update(earlier, _)) => later.is_of_same_window(*earlier),
            (Leave, Leave) => true,
            _ => false,
        }
    }
}

impl SideGames {
    /// Puts a game first, and removes its earlier saves. If a stored save continues this one, that
    /// save is put first instead.
    fn add(&mut self, game: &SideGame) {
        let further = self.games.iter().position(|old| old.attempt.includes(&game.attempt));
        let game = further.map_or_else(|| game.clone(), |place| self.games.remove(place));
        self.games.retain(|old| !game.attempt.includes(&old.attempt));
        self.games.insert(0, game);
    }

    /// Leaves out the imported games that would push a game in progress out of `own`. Also returns
    /// how many of the games left out are in progress.
    pub(super) fn limited_to_room_in(mut self, own: &Self) -> (Self, usize) {
        let needs_no_place = |game: &SideGame| {
            let mut own = own.games.iter().map(|own| &own.attempt);
            own.any(|own| own.includes(&game.attempt) || game.attempt.includes(own))
        };
        let mut places = own.games.iter().filter(|it| !it.has_won()).count()..MAX_GAMES;
        self.games.sort_by_key(SideGame::has_won);
        let left_out =
            self.games.extract_if(.., |it| !needs_no_place(it) && places.next().is_none());
        let in_progress = left_out.filter(|game| !game.has_won()).count();
        (self, in_progress)
    }
}

impl Document for SideGames {
    fn is_valid(&self, _file: File) -> bool {
        self.games.len() <= MAX_GAMES
    }
}
