//! The calendars of all six daily games together, with the streak and the medals that they earn.

use std::collections::{BTreeMap, BTreeSet};

use chrono::Datelike;

use super::{Calendar, DailyGame, DailyWin, Day};
use crate::daily::Challenge;

pub(crate) struct DailyWins(pub(super) BTreeMap<Challenge, Calendar>);

/// The reward for a month's wins without help, whenever they were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    /// Every game of the month is won.
    Perfect,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Perfect];

    /// The wins that it takes in the month of this day.
    pub fn wins_needed(self, month: Day) -> usize {
        match self {
            Self::Bronze => 10,
            Self::Silver => 40,
            Self::Gold => 100,
            Self::Perfect => Challenge::ALL.len() * usize::from(month.0.num_days_in_month()),
        }
    }
}

impl DailyWins {
    pub(crate) fn get(&self, DailyGame { day, challenge }: DailyGame) -> Option<DailyWin> {
        self.0.get(&challenge)?.0.get(&day).copied()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (DailyGame, DailyWin)> {
        self.0.iter().flat_map(|(&challenge, calendar)| {
            calendar.0.iter().map(move |(&day, &win)| (DailyGame { day, challenge }, win))
        })
    }

    /// Whether any of the day's games was won on that day without help.
    pub(crate) fn is_in_streak(&self, day: Day) -> bool {
        DailyGame::set_of(day).into_iter().filter_map(|it| self.get(it)).any(|win| win.on_the_day)
    }

    /// The number of days in a row that count, around today. Today may still be open. Later days
    /// count too, because the date goes back when a player travels west.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let in_a_row = |first: Option<Day>, next: fn(Day) -> Option<Day>| {
            let days = std::iter::successors(first, |&day| next(day));
            days.take_while(|&day| self.is_in_streak(day)).count()
        };
        in_a_row(today.before(), Day::before) + in_a_row(Some(today), Day::after)
    }

    /// The most days that have ever counted in a row.
    pub(crate) fn best_streak(&self) -> usize {
        let days: BTreeSet<Day> =
            self.all().filter(|it| it.1.on_the_day).map(|it| it.0.day).collect();
        let days = Vec::from_iter(days);
        let streaks = days.chunk_by(|day, next| next.before() == Some(*day));
        streaks.map(<[Day]>::len).max().unwrap_or(0)
    }

    /// How many games of this day's month have been won without help.
    pub(crate) fn unaided_in(&self, month: Day) -> usize {
        let wins = month.whole_month().flat_map(DailyGame::set_of).filter_map(|it| self.get(it));
        wins.filter(|win| !win.assisted).count()
    }

    pub(crate) fn medal(&self, month: Day) -> Option<Medal> {
        let wins = self.unaided_in(month);
        Medal::ALL.into_iter().rfind(|medal| wins >= medal.wins_needed(month))
    }
}
