//! The rules of a live race: who may move, when a game ends, and who has won.
//!
//! A race is kept apart from the player's own games, and changes no statistics.

use std::{cmp::Reverse, time::Duration};

use super::PlayerData;
use crate::{
    rules::{DealNumber, Game, Progress, Start, Step},
    store::{Contestant, Entrant, MatchLength, RaceEntry, RaceSetup, SavedRace, Seat},
};

/// One player, and their game.
#[derive(Clone, Debug)]
pub(crate) struct Racer {
    pub entrant: Entrant,
    game: Game,
    progress: Progress,
    has_given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RacerState {
    /// The player's handicap lasts for this much longer.
    Waiting(Duration),
    Playing,
    /// The player won the deal at this time.
    Finished(Duration),
    GaveUp,
}

#[derive(Clone, Debug)]
pub(crate) struct Race {
    pub setup: RaceSetup,
    racers: Vec<Racer>,
    earlier_winners: Vec<Option<Seat>>,
    clock: Duration,
    is_over: bool,
}

impl Racer {
    fn new(entrant: Entrant, game: Game, has_given_up: bool) -> Self {
        let progress = Progress::since(&game.record().start.board(), game.board());
        Self { entrant, game, progress, has_given_up }
    }

    pub fn seat(&self) -> Seat {
        self.entrant.seat
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn handicap(&self) -> Duration {
        Duration::from_secs(self.entrant.handicap_seconds.into())
    }

    pub fn is_computer(&self) -> bool {
        matches!(self.entrant.contestant, Contestant::Computer(_))
    }

    /// The progress after each move that was not undone, with the time of that move.
    pub fn progress_over_time(&self) -> Vec<(Duration, Progress)> {
        let (record, first) = (self.game.record(), self.game.record().start.board());
        let after = self.game.boards().skip(1).map(|board| Progress::since(&first, board));
        record.steps[..record.cursor].iter().map(|step| step.time).zip(after).collect()
    }

    fn is_in_race(&self) -> bool {
        !self.has_given_up && self.progress != Progress::WON
    }

    /// The further player is ahead. Of two that are equally far, the one who got there first is.
    fn standing(&self) -> (Reverse<Progress>, Duration) {
        let reached = self.progress_over_time().into_iter().find(|it| it.1 >= self.progress);
        let time = reached.filter(|_| self.progress > Progress::default()).map(|it| it.0);
        (Reverse(self.progress), time.unwrap_or_default())
    }
}

impl Race {
    /// The first game of a match.
    pub fn new(setup: RaceSetup, deal: DealNumber) -> Self {
        let game = Game::new(Start::Deal(setup.rules, deal));
        let racers = setup.entrants.iter().map(|&it| Racer::new(it, game.clone(), false)).collect();
        Self { setup, racers, earlier_winners: Vec::new(), clock: Duration::ZERO, is_over: false }
    }

    /// The next game of this match, or the first of a rematch if this match is decided.
    pub fn next(&self, deal: DealNumber) -> Self {
        let mut next = Self::new(self.setup.clone(), deal);
        if !self.is_match_over() {
            next.earlier_winners = self.winners().collect();
        }
        next
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.seat() == seat)
    }

    pub fn start(&self) -> Start {
        self.racers[0].game.record().start
    }

    pub fn clock(&self) -> Duration {
        self.clock
    }

    pub fn time_allowed(&self) -> Option<Duration> {
        self.setup.minutes_allowed.map(|minutes| Duration::from_mins(minutes.into()))
    }

    /// Whether the latest game has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The number of the latest game within the match, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier_winners.len() + 1
    }

    pub fn state_of(&self, racer: &Racer) -> RacerState {
        if racer.progress == Progress::WON {
            RacerState::Finished(racer.game.time())
        } else if racer.has_given_up {
            RacerState::GaveUp
        } else if self.clock < racer.handicap() {
            RacerState::Waiting(racer.handicap() - self.clock)
        } else {
            RacerState::Playing
        }
    }

    pub fn has_finisher(&self) -> bool {
        self.racers.iter().any(|racer| racer.progress == Progress::WON)
    }

    /// Whether every person has finished or given up.
    pub fn has_only_computers_left(&self) -> bool {
        self.racers.iter().all(|racer| racer.is_computer() || !racer.is_in_race())
    }

    pub fn tick(&mut self, passed: Duration) {
        if !self.is_over {
            let limit = self.time_allowed().unwrap_or(Step::LATEST);
            self.clock = self.clock.saturating_add(passed).min(limit);
            self.is_over = self.clock == limit;
        }
    }

    /// Takes a copy of a player's game after it has changed.
    pub fn update(&mut self, seat: Seat, game: &Game) {
        self.change(seat, |racer| *racer = Racer::new(racer.entrant, game.clone(), false));
    }

    pub fn give_up(&mut self, seat: Seat) {
        self.change(seat, |racer| racer.has_given_up = true);
    }

    /// Ends the game where it stands.
    pub fn stop(&mut self) {
        self.is_over = true;
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Racer)) {
        let racer = self.racers.iter_mut().find(|it| it.seat() == seat && it.is_in_race());
        racer.filter(|_| !self.is_over).map(change);
        // No one waits for a computer that can no longer win.
        self.is_over |= !self.racers.iter().any(Racer::is_in_race)
            || (self.has_finisher() && self.has_only_computers_left());
    }

    /// The players from first to last.
    pub fn ranking(&self) -> Vec<&Racer> {
        let mut racers: Vec<&Racer> = self.racers.iter().collect();
        racers.sort_by_cached_key(|racer| racer.standing());
        racers
    }

    /// The winner of the latest game, once that is known. A draw has none.
    pub fn winner(&self) -> Option<Seat> {
        let ranking = (self.is_over || self.has_finisher()).then(|| self.ranking())?;
        (ranking[0].standing() != ranking[1].standing()).then(|| ranking[0].seat())
    }

    fn winners(&self) -> impl Iterator<Item = Option<Seat>> {
        self.earlier_winners.iter().copied().chain([self.winner()])
    }

    pub fn games_won_by(&self, seat: Seat) -> usize {
        self.winners().filter(|&winner| winner == Some(seat)).count()
    }

    pub fn games_needed(&self) -> usize {
        match self.setup.length {
            MatchLength::OneGame => 1,
            MatchLength::BestOfThree => 2,
            MatchLength::BestOfFive => 3,
        }
    }

    pub fn match_winner(&self) -> Option<Seat> {
        self.winner().filter(|&seat| self.games_won_by(seat) >= self.games_needed())
    }

    pub fn is_match_over(&self) -> bool {
        self.is_over && (self.setup.length == MatchLength::OneGame || self.match_winner().is_some())
    }
}

/// Whether the players could see a race when it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RacePlace {
    OnScreen,
    PutAway,
}

impl PlayerData {
    /// The latest race. This reads from storage.
    pub(crate) fn saved_race(&self) -> Option<(Race, RacePlace)> {
        let SavedRace { setup, earlier_winners, entries, clock_ms, is_over, is_on_screen } =
            self.store.saved_race()?;
        let racer = |(&entrant, entry): (&Entrant, RaceEntry)| {
            Some(Racer::new(entrant, Game::replay(&entry.record).ok()?, entry.has_given_up))
        };
        let racers = setup.entrants.iter().zip(entries).map(racer).collect::<Option<_>>()?;
        let race = Race { setup, racers, earlier_winners, clock: clock_ms.into(), is_over };
        Some((race, if is_on_screen { RacePlace::OnScreen } else { RacePlace::PutAway }))
    }

    pub(crate) fn save_race(&mut self, race: &Race, place: RacePlace) {
        let entry = |racer: &Racer| RaceEntry {
            record: racer.game.record().clone(),
            has_given_up: racer.has_given_up,
        };
        self.store.save_race(SavedRace {
            setup: race.setup.clone(),
            earlier_winners: race.earlier_winners.clone(),
            entries: race.racers.iter().map(entry).collect(),
            clock_ms: race.clock.into(),
            is_over: race.is_over,
            is_on_screen: place == RacePlace::OnScreen,
        });
    }
}
