//! Sessions played as a player would, and what the tests of them share.

mod counting;
mod daily_set;
mod damage;
mod help;
mod kills;
mod live_race;
mod outages;
mod profiles;
mod random_windows;
mod resuming;
mod side;
mod totals;
mod window;
mod windows;

use std::time::Duration;

pub(crate) use window::TestWindow;

use super::StartRequest;
use crate::{
    coach::{computer_game, run_to_end},
    notation::{Dialect, Solution},
    rules::{Autoplay, DealNumber, Game, Move, Rules, Start, Step},
    store::{Day, MemoryStorage, RivalSpeed},
};

const FRESH: i64 = 1000;

pub(crate) fn number(deal: i64) -> DealNumber {
    DealNumber::new(deal).unwrap()
}

pub(crate) fn deal(deal: i64) -> Start {
    Start::Deal(Rules::default(), number(deal))
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn open(storage: &MemoryStorage, request: StartRequest) -> TestWindow {
    TestWindow::in_memory(storage.clone(), request, number(FRESH))
}

fn resume(storage: &MemoryStorage) -> TestWindow {
    open(storage, StartRequest::Resume)
}

/// A first run, on this deal.
fn begin(start: i64) -> (MemoryStorage, TestWindow) {
    let storage = MemoryStorage::default();
    let session = open(&storage, StartRequest::Start(deal(start)));
    (storage, session)
}

/// Deal 1 or 617, played to its win.
pub(crate) fn won_game(start: i64) -> Game {
    let text = match start {
        1 => include_str!("../../../tests/fixtures/wins/freecell-1.txt"),
        _ => include_str!("../../../tests/fixtures/wins/freecell-617.txt"),
    };
    let mut game = Game::new(deal(start));
    for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        if !game.board().is_won() {
            let solution = Solution::read(word, Rules::default()).unwrap();
            let played = solution.replay(game.board(), Dialect::Standard).moves[0];
            let clock = seconds(2 * game.record().cursor as u64);
            game.play(Step::new(played, Autoplay::Safe, clock)).unwrap();
        }
    }
    game
}

/// Today's daily deal, played to a win. It is searched for only once, since that is slow.
pub(crate) fn won_daily() -> Game {
    static GAME: std::sync::LazyLock<Game> = std::sync::LazyLock::new(|| {
        run_to_end(computer_game(Day::today().deal(), RivalSpeed::Relaxed))
            .expect("a daily deal can be won")
    });
    GAME.clone()
}

fn moves_of(game: &Game) -> Vec<Move> {
    game.record().steps.iter().map(|step| step.played).collect()
}

/// A position three moves from a win, and those moves.
fn endgame() -> (Start, Vec<Move>) {
    let mut game = won_game(1);
    assert!(game.undo() && game.undo() && game.undo());
    (Start::Board(*game.board()), moves_of(&game).split_off(game.record().cursor))
}

impl TestWindow {
    /// Plays on along the known solution of deal 1 or 617, a second a move.
    fn follow_solution(&mut self, moves: usize) {
        let solution = moves_of(&won_game(self.start().deal().unwrap().get()));
        for &next in solution.iter().skip(self.game().record().cursor).take(moves) {
            self.tick(seconds(1));
            self.play(next).unwrap();
        }
    }

    fn win(&mut self) {
        self.follow_solution(usize::MAX);
        assert!(self.game().board().is_won());
    }

    pub(crate) fn play_anything(&mut self) {
        self.play(self.game().board().legal_moves()[0]).unwrap();
    }

    fn start(&self) -> Start {
        self.game().record().start
    }

    /// Played, won and the streak, in classic FreeCell.
    fn score(&self) -> (u32, u32, u32) {
        let tally = self.tally(Rules::default());
        (tally.played, tally.won, tally.streak)
    }

    /// The deals in classic FreeCell's history, newest first, and whether each was won.
    fn results(&self) -> Vec<(i64, bool)> {
        let games = self.history(Rules::default(), 0, usize::MAX).into_iter();
        games.map(|game| (game.record.start.deal().map_or(0, DealNumber::get), game.won)).collect()
    }
}
