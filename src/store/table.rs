//! The contents of `table.ron`: a rule set's game in progress, and other saved games from other
//! windows and from imports.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Id, Stamp, Timestamp,
    file::{Document, File},
    statistics::{Counted, Statistics},
};

/// When there are more saved games than this, the one that was played longest ago goes to the
/// history.
pub(super) const MAX_SAVED_GAMES: usize = 8;

/// One window's game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame<A = Attempt> {
    /// The stamp of the save that this game was read from.
    stamp: Option<Stamp>,
    pub current: A,
    /// The game that undo brings back, and when it was left. It is kept until the first move.
    pub replaced: Option<(A, Timestamp)>,
}

impl<A> SavedGame<A> {
    /// Converts the games to another form. The result has no stamp, so it does not replace any
    /// save.
    pub(super) fn converted<B: TryFrom<A>>(self) -> Option<SavedGame<B>> {
        let replaced = self.replaced.map(|(left, when)| B::try_from(left).map(|left| (left, when)));
        let (current, replaced) = (self.current.try_into().ok()?, replaced.transpose().ok()?);
        Some(SavedGame { stamp: None, current, replaced })
    }

    pub(crate) fn attempts(&self) -> impl Iterator<Item = &A> {
        [&self.current].into_iter().chain(self.replaced.as_ref().map(|(left, _)| left))
    }
}

impl SavedGame {
    pub(crate) fn new(current: Attempt) -> Self {
        Self { stamp: None, current, replaced: None }
    }

    pub(super) fn stamped(self, stamp: Option<Stamp>) -> Self {
        Self { stamp, ..self }
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    /// Whether there is a game here that a player might still win.
    pub(super) fn holds_progress(&self, statistics: &Statistics) -> bool {
        self.attempts()
            .any(|game| game.is_open() && statistics.counted(game.id) != Some(Counted::Won))
    }
}

/// The saved games of a rule set, most recently played first. With one window there is only one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Table(pub Vec<SavedGame>);

impl Table {
    pub(super) fn saved_games(&self) -> &[SavedGame] {
        &self.0
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn has_save(&self, stamp: Option<Stamp>) -> bool {
        self.0.iter().any(|saved_game| saved_game.stamp == stamp)
    }

    /// The saves of one game. There are several if two windows have played it differently.
    pub(super) fn saves_of(&self, game: Id) -> impl Iterator<Item = &Attempt> {
        self.0.iter().map(|saved_game| &saved_game.current).filter(move |save| save.id == game)
    }

    /// Adds a saved game from another device, if there is room for it. Returns whether it was
    /// added.
    pub(super) fn join(
        &mut self,
        saved_game: SavedGame,
        place: Place,
        statistics: &Statistics,
    ) -> bool {
        let mut joined = self.clone();
        let index = match place {
            Place::First => 0,
            Place::Last => joined.0.len(),
        };
        joined.0.insert(index, saved_game.stamped(Some(Stamp::unclaimed())));
        joined.remove_redundant(statistics);
        let fits = joined.0.len() <= MAX_SAVED_GAMES;
        if fits {
            *self = joined;
        }
        fits
    }

    /// Removes the saves that another save continues, and those with no game left to win. The first
    /// save is kept even if it has none.
    pub(super) fn remove_redundant(&mut self, statistics: &Statistics) {
        for place in 0..self.0.len() {
            let left = self.0[place].replaced.take();
            let is_played_on = |left: &Attempt| self.saves_of(left.id).any(|it| it.includes(left));
            self.0[place].replaced = left.filter(|(left, _)| !is_played_on(left));
        }
        for (place, saved_game) in std::mem::take(&mut self.0).into_iter().enumerate() {
            let is_copy = self.0.iter().any(|kept| kept.current.includes(&saved_game.current));
            if place == 0 || (saved_game.holds_progress(statistics) && !is_copy) {
                match self.0.iter_mut().find(|kept| saved_game.current.includes(&kept.current)) {
                    Some(behind) => *behind = saved_game,
                    None => self.0.push(saved_game),
                }
            }
        }
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn take_overflow(&mut self) -> Vec<SavedGame> {
        self.0.split_off(self.0.len().min(MAX_SAVED_GAMES))
    }

    /// The saved games that are not won, in order of preference: the one that this window showed
    /// last, those with moves, and then the rest.
    pub(super) fn unfinished(&self, shown: Option<Id>, statistics: &Statistics) -> Vec<&SavedGame> {
        let was_shown = |saved_game: &SavedGame| Some(saved_game.current.id) == shown;
        let others = self.0.iter().skip(1);
        let others = others
            .filter(|saved_game| was_shown(saved_game) || saved_game.holds_progress(statistics));
        let mut saved_games: Vec<&SavedGame> = self.0.first().into_iter().chain(others).collect();
        saved_games.retain(|saved_game| !saved_game.current.is_won_now());
        saved_games
            .sort_by_key(|saved_game| (!was_shown(saved_game), !saved_game.current.is_started()));
        saved_games
    }
}

/// Where an imported game goes in the table. The first game is the one that is resumed.
#[derive(Clone, Copy)]
pub(super) enum Place {
    First,
    Last,
}

impl Document for Table {
    fn is_valid(&self, file: File) -> bool {
        let mut attempts = self.0.iter().flat_map(SavedGame::attempts);
        self.0.len() <= MAX_SAVED_GAMES && attempts.all(|game| file == File::Table(game.rules()))
    }
}
