//! Games that are played beside the player's own, and so count in no statistics.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, Moment, Store, attempt,
    file::{Document, File},
    moment::Id,
    text::{self, Millis},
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

/// A file to which several windows and devices add.
pub(super) trait Merged: Document + Clone + PartialEq {
    fn absorb(&mut self, news: &Self);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Side {
    /// The game that the next window opens with, in place of the player's own.
    pub on_table: Option<Id>,
    /// The latest first.
    games: Vec<SideGame>,
}

impl Merged for Side {
    fn absorb(&mut self, news: &Self) {
        self.on_table = news.on_table;
        for game in news.games.iter().rev() {
            let same = self.games.iter().position(|old| old.attempt.id == game.attempt.id);
            let old = same.map(|place| self.games.remove(place));
            let is_further = |old: &SideGame| {
                (old.has_won(), old.attempt.clock_ms) > (game.has_won(), game.attempt.clock_ms)
            };
            self.games.insert(0, old.filter(is_further).unwrap_or_else(|| game.clone()));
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

impl Document for Side {}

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

    pub(crate) fn calendar(&self) -> Calendar {
        let news = self.backlog.state().unwritten_calendar.clone();
        self.read_with(File::Daily, news)
    }

    pub(crate) fn add_to_calendar(&mut self, news: &Calendar) {
        self.backlog.state().unwritten_calendar.get_or_insert_default().absorb(news);
        self.writer.wake();
    }

    /// The news is taken before the file is read, so a write between the two loses nothing.
    fn read_with<T: Merged>(&self, file: File, news: Option<T>) -> T {
        let mut whole: T = self.read(file);
        news.inspect(|news| whole.absorb(news));
        whole
    }
}
