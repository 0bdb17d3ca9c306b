//! The results of the history, added up by month.

use std::{collections::BTreeMap, iter::Sum, ops::RangeBounds, time::Duration};

use futures_lite::future::yield_now;

use crate::store::{GameResult, Month, win_rate};

/// How many results are added up at each poll.
const SLICE: usize = 4096;

/// The sums of some results.
///
/// The averages cover only the wins that could set a record: those of numbered deals, without help.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Totals {
    pub played: u32,
    /// How many games were won without help.
    pub won: u32,
    /// The time on the clocks of all the games, won or lost.
    pub time_played: Duration,
    seconds_of_wins: Mean,
    moves_of_wins: Mean,
    moves_over_par: Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn of(value: Option<f64>) -> Self {
        value.map_or_else(Self::default, |sum| Self { sum, count: 1 })
    }

    fn plus(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, count: self.count.saturating_add(other.count) }
    }

    fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }
}

impl Totals {
    fn of(result: GameResult) -> Self {
        let is_won = result.won && !result.assisted;
        let win = (is_won && result.is_numbered_deal).then_some(result);
        Self {
            played: 1,
            won: is_won.into(),
            time_played: result.time,
            seconds_of_wins: Mean::of(win.map(|win| win.time.as_secs_f64())),
            moves_of_wins: Mean::of(win.map(|win| win.moves as f64)),
            moves_over_par: Mean::of(win.and_then(|win| Some(win.moves as f64 - win.par? as f64))),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            played: self.played.saturating_add(other.played),
            won: self.won.saturating_add(other.won),
            time_played: self.time_played.saturating_add(other.time_played),
            seconds_of_wins: self.seconds_of_wins.plus(other.seconds_of_wins),
            moves_of_wins: self.moves_of_wins.plus(other.moves_of_wins),
            moves_over_par: self.moves_over_par.plus(other.moves_over_par),
        }
    }

    /// The share of the games that were won without help, in percent.
    pub(crate) fn win_rate(self) -> Option<u64> {
        win_rate(self.won, self.played)
    }

    pub(crate) fn average_time(self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.seconds_of_wins.get()?.round()).ok()
    }

    pub(crate) fn average_moves(self) -> Option<usize> {
        Some(self.moves_of_wins.get()?.round() as usize)
    }

    /// How many more moves than par a win took on average, among the wins whose par is known.
    pub(crate) fn average_over_par(self) -> Option<i64> {
        Some(self.moves_over_par.get()?.round() as i64)
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Self::plus)
    }
}

/// The totals of each month in which a game ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MonthlyTotals(BTreeMap<Month, Totals>);

impl MonthlyTotals {
    pub(super) async fn of(results: impl Iterator<Item = GameResult>) -> Self {
        let mut months: BTreeMap<Month, Totals> = BTreeMap::new();
        for (count, result) in (1..).zip(results) {
            let totals = months.entry(Month::of(result.ended)).or_default();
            *totals = totals.plus(Totals::of(result));
            if count % SLICE == 0 {
                yield_now().await;
            }
        }
        Self(months)
    }

    /// The months in which a game ended, oldest first.
    pub(crate) fn months(&self) -> impl DoubleEndedIterator<Item = Month> {
        self.0.keys().copied()
    }

    pub(crate) fn within(&self, months: impl RangeBounds<Month>) -> Totals {
        self.0.range(months).map(|(_, &totals)| totals).sum()
    }
}
