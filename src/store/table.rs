//! A rule set's game in progress, and the games that other windows left beside it.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Moment,
    file::{Document, File},
    moment::Id,
    statistics::{Counted, Statistics},
};

/// Past this, the game that was saved longest ago goes to the history.
pub(super) const MOST_SEATS: usize = 8;

/// One window's game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seat<A = Attempt> {
    /// The save that this seat was read from.
    stamp: Option<Stamp>,
    pub current: A,
    /// The game that undo brings back, and when it was left. It is kept until the first move.
    pub replaced: Option<(A, Moment)>,
}

/// Names one save by one window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stamp {
    pub window: Id,
    pub save: u64,
}

impl Stamp {
    /// Of a new window.
    pub(super) fn first() -> Self {
        Self { window: Id::random(), save: 0 }
    }
}

impl<A> Seat<A> {
    /// The same games in another form, with no claim to the place of any save.
    pub(super) fn converted<B: TryFrom<A>>(self) -> Option<Seat<B>> {
        let replaced = self.replaced.map(|(left, when)| B::try_from(left).map(|left| (left, when)));
        let (current, replaced) = (self.current.try_into().ok()?, replaced.transpose().ok()?);
        Some(Seat { stamp: None, current, replaced })
    }

    pub(crate) fn attempts(&self) -> impl Iterator<Item = &A> {
        [&self.current].into_iter().chain(self.replaced.as_ref().map(|(left, _)| left))
    }
}

impl Seat {
    pub(crate) fn new(current: Attempt) -> Self {
        Self { stamp: None, current, replaced: None }
    }

    pub(super) fn is_from(&self, window: Id) -> bool {
        self.stamp.is_some_and(|stamp| stamp.window == window)
    }

    /// Whether there is a game here that a player might still win.
    pub(super) fn holds_progress(&self, statistics: &Statistics) -> bool {
        self.attempts()
            .any(|game| game.is_open() && statistics.counted(game.id) != Some(Counted::Won))
    }
}

/// The seats of a rule set, the last one saved first. With one window there is one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Table(Vec<Seat>);

impl Table {
    pub(super) fn seats(&self) -> &[Seat] {
        &self.0
    }

    pub(super) fn has_seat_of(&self, window: Id) -> bool {
        self.0.iter().any(|seat| seat.is_from(window))
    }

    /// Saves a seat over this window's last one, and over the one that it was read from.
    ///
    /// If another window has saved that one since, its stamp has changed, and it stays.
    pub(super) fn put(&mut self, seat: Seat, stamp: Stamp) {
        self.0.retain(|old| old.stamp != seat.stamp && !old.is_from(stamp.window));
        self.0.insert(0, Seat { stamp: Some(stamp), ..seat });
    }

    /// Drops games from the table, and from where undo would bring them back.
    pub(super) fn drop_games(&mut self, is_over: impl Fn(&Attempt) -> bool) {
        self.0.retain_mut(|seat| {
            seat.replaced.take_if(|(left, _)| is_over(left));
            !is_over(&seat.current)
        });
    }

    /// Drops the seats that hold nothing of their own, and returns any that do not fit.
    pub(super) fn tidy(&mut self, statistics: &Statistics) -> Vec<Seat> {
        for (place, seat) in std::mem::take(&mut self.0).into_iter().enumerate() {
            let is_copy = self.0.iter().any(|kept| kept.current.includes(&seat.current));
            if place == 0 || (seat.holds_progress(statistics) && !is_copy) {
                match self.0.iter_mut().find(|kept| seat.current.includes(&kept.current)) {
                    Some(behind) => *behind = seat,
                    None => self.0.push(seat),
                }
            }
        }
        self.0.split_off(self.0.len().min(MOST_SEATS))
    }

    /// The seats that are not won, best first: this window's, those with moves, then the rest.
    pub(super) fn unfinished(&self, window: Id, statistics: &Statistics) -> Vec<&Seat> {
        let others = self.0.iter().skip(1);
        let others = others.filter(|seat| seat.is_from(window) || seat.holds_progress(statistics));
        let mut seats: Vec<&Seat> = self.0.first().into_iter().chain(others).collect();
        seats.retain(|seat| !seat.current.stands_won());
        seats.sort_by_key(|seat| (!seat.is_from(window), !seat.current.is_started()));
        seats
    }

    /// Whether another window has saved here since the earlier table was read.
    pub(super) fn has_news(&self, earlier: &Self, window: Id) -> bool {
        let is_known = |seat: &Seat| earlier.0.iter().any(|old| old.stamp == seat.stamp);
        self.0.iter().any(|seat| !seat.is_from(window) && !is_known(seat))
    }
}

impl Document for Table {
    fn is_sound(&self, file: File) -> bool {
        let mut attempts = self.0.iter().flat_map(Seat::attempts);
        self.0.len() <= MOST_SEATS && attempts.all(|game| file == File::Table(game.rules()))
    }
}
