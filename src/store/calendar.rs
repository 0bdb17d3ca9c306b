//! The daily deals that have been won.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, Store,
    file::{Document, File, Merged},
    text::Millis,
};

/// The best win of one day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyWin {
    pub assisted: bool,
    pub moves: usize,
    time_ms: Millis,
    /// Whether it has been won without help on its own day, which is what a streak counts.
    pub on_the_day: bool,
    pub par: Option<usize>,
}

impl DailyWin {
    pub(crate) fn new(attempt: &Attempt, is_today: bool) -> Self {
        let (assisted, moves) = (attempt.assisted, attempt.game.move_count());
        Self {
            assisted,
            moves,
            time_ms: attempt.clock.into(),
            on_the_day: is_today && !assisted,
            par: None,
        }
    }

    pub(crate) fn time(self) -> Duration {
        self.time_ms.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Calendar(pub BTreeMap<Day, DailyWin>);

impl Calendar {
    /// The days won in a row, up to today. A today that is still to be won does not end it.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let counts = |day: &Day| self.0.get(day).is_some_and(|win| win.on_the_day);
        let last = Some(today).filter(counts).or(today.before());
        std::iter::successors(last, |day| day.before()).take_while(counts).count()
    }
}

impl Merged for Calendar {
    fn absorb(&mut self, news: &Self) {
        for (&day, &new) in &news.0 {
            let old = *self.0.entry(day).or_insert(new);
            let best = std::cmp::min_by_key(old, new, |win| (win.assisted, win.moves, win.time_ms));
            let (on_the_day, par) = (old.on_the_day || new.on_the_day, new.par.or(old.par));
            self.0.insert(day, DailyWin { on_the_day, par, ..best });
        }
    }
}

impl Document for Calendar {}

impl Store {
    pub(crate) fn calendar(&self) -> Calendar {
        let news = self.backlog.state().unwritten_calendar.clone();
        self.read_with(File::Daily, news)
    }

    pub(crate) fn add_to_calendar(&mut self, news: &Calendar) {
        self.backlog.state().unwritten_calendar.get_or_insert_default().absorb(news);
        self.writer.wake();
    }
}
