//! The days on which one of the daily games has been won.

use std::collections::BTreeMap;
#[cfg(any(test, feature = "app"))]
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "app"))]
use super::Attempt;
use super::{Day, Timestamp, file::Document, text::Millis, unwritten::Editable};

/// The best win of one day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyWin {
    pub assisted: bool,
    pub moves: usize,
    time_ms: Millis,
    /// Whether the deal was won without help on its own day. Only such days count in a streak.
    pub on_the_day: bool,
    pub par: Option<usize>,
    /// A win from version 1 of the files has no time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Timestamp>,
    /// Whether it was the player's own game and not a side game. If so, it is also in the history.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_history: bool,
}

#[cfg(any(test, feature = "app"))]
impl DailyWin {
    /// A win of the deal of `day`, which has just been played. It is in time if the game went on past
    /// midnight, or if the date has gone back since.
    pub(crate) fn new(attempt: &Attempt, day: Day, today: Day) -> Self {
        let is_in_time =
            today <= day || (attempt.begun == Some(day) && today.before() == Some(day));
        Self {
            assisted: attempt.assisted,
            moves: attempt.game.move_count(),
            time_ms: attempt.clock.into(),
            on_the_day: is_in_time && !attempt.assisted,
            par: None,
            ended: Some(Timestamp::now()),
            in_history: false,
        }
    }

    pub(crate) fn time(self) -> Duration {
        self.time_ms.into()
    }

    /// When this win was played. If that is not stored, it is midday on `day`.
    pub(crate) fn ended(self, day: Day) -> Timestamp {
        self.ended.unwrap_or_else(|| day.midday())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Calendar(pub BTreeMap<Day, DailyWin>);

impl Editable for Calendar {
    /// The wins to add.
    type Change = Self;

    fn apply(&mut self, added: &Self) {
        for (&day, &new) in &added.0 {
            let old = *self.0.entry(day).or_insert(new);
            let best = std::cmp::min_by_key(old, new, |win| (win.assisted, win.moves, win.time_ms));
            let (on_the_day, par) = (old.on_the_day || new.on_the_day, new.par.or(old.par));
            self.0.insert(day, DailyWin { on_the_day, par, ..best });
        }
    }
}

impl Document for Calendar {}
