//! A rule set's game in progress, and the games that other windows and imports left beside it.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Id, Stamp, Timestamp,
    file::{Document, File},
    statistics::{Counted, Statistics},
};

/// Past this, the game that was played longest ago goes to the history.
pub(super) const MOST_SAVED_GAMES: usize = 8;

/// One window's game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame<A = Attempt> {
    /// The save that this seat was read from.
    stamp: Option<Stamp>,
    pub current: A,
    /// The game that undo brings back, and when it was left. It is kept until the first move.
    pub replaced: Option<(A, Timestamp)>,
}

impl<A> SavedGame<A> {
    /// The same games in another form, with no claim to the place of any save.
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

/// The seats of a rule set, the one that was played last first. With one window there is one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Table(pub Vec<SavedGame>);

impl Table {
    pub(super) fn saved_games(&self) -> &[SavedGame] {
        &self.0
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn has_save(&self, stamp: Option<Stamp>) -> bool {
        self.0.iter().any(|seat| seat.stamp == stamp)
    }

    /// The saves of one game. There are several if two windows have played it differently.
    pub(super) fn saves_of(&self, game: Id) -> impl Iterator<Item = &Attempt> {
        self.0.iter().map(|seat| &seat.current).filter(move |save| save.id == game)
    }

    /// Adds a seat from another device, if that crowds out none of these. Returns whether it did.
    pub(super) fn join(&mut self, seat: SavedGame, place: Place, statistics: &Statistics) -> bool {
        let mut joined = self.clone();
        let index = match place {
            Place::First => 0,
            Place::Last => joined.0.len(),
        };
        joined.0.insert(index, seat.stamped(Some(Stamp::unclaimed())));
        joined.tidy(statistics);
        let fits = joined.0.len() <= MOST_SAVED_GAMES;
        if fits {
            *self = joined;
        }
        fits
    }

    /// Drops the seats that hold nothing of their own.
    pub(super) fn tidy(&mut self, statistics: &Statistics) {
        for place in 0..self.0.len() {
            let left = self.0[place].replaced.take();
            let is_played_on = |left: &Attempt| self.saves_of(left.id).any(|it| it.includes(left));
            self.0[place].replaced = left.filter(|(left, _)| !is_played_on(left));
        }
        for (place, seat) in std::mem::take(&mut self.0).into_iter().enumerate() {
            let is_copy = self.0.iter().any(|kept| kept.current.includes(&seat.current));
            if place == 0 || (seat.holds_progress(statistics) && !is_copy) {
                match self.0.iter_mut().find(|kept| seat.current.includes(&kept.current)) {
                    Some(behind) => *behind = seat,
                    None => self.0.push(seat),
                }
            }
        }
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn take_crowded_out(&mut self) -> Vec<SavedGame> {
        self.0.split_off(self.0.len().min(MOST_SAVED_GAMES))
    }

    /// The seats that are not won, best first: the one with the game that this window showed last,
    /// those with moves, then the rest.
    pub(super) fn unfinished(&self, shown: Option<Id>, statistics: &Statistics) -> Vec<&SavedGame> {
        let was_shown = |seat: &SavedGame| Some(seat.current.id) == shown;
        let others = self.0.iter().skip(1);
        let others = others.filter(|seat| was_shown(seat) || seat.holds_progress(statistics));
        let mut seats: Vec<&SavedGame> = self.0.first().into_iter().chain(others).collect();
        seats.retain(|seat| !seat.current.is_won_now());
        seats.sort_by_key(|seat| (!was_shown(seat), !seat.current.is_started()));
        seats
    }
}

/// Where an imported seat goes. The first seat is the one that is resumed.
#[derive(Clone, Copy)]
pub(super) enum Place {
    First,
    Last,
}

impl Document for Table {
    fn is_sound(&self, file: File) -> bool {
        let mut attempts = self.0.iter().flat_map(SavedGame::attempts);
        self.0.len() <= MOST_SAVED_GAMES && attempts.all(|game| file == File::Table(game.rules()))
    }
}
