//! The daily set: its six calendars, the streak, medals, and dates that change under a game.

use std::time::Duration;

use super::{TestWindow, deal, open};
use crate::{
    coach::{computer_game, run_to_end},
    daily::Challenge,
    rules::{Autoplay, Game, Start},
    session::StartRequest,
    store::{
        Attempt, DailyGame, DailyWin, Day, Medal, MemoryStorage, Profile, RivalSpeed, Settings,
        Store, WriteMode,
    },
};

fn day(text: &str) -> Day {
    text.to_owned().try_into().unwrap()
}

fn solution(daily: DailyGame) -> Game {
    run_to_end(computer_game(daily.start(), RivalSpeed::Expert)).unwrap()
}

fn play_all(window: &mut TestWindow, game: &Game) {
    game.record().steps.iter().for_each(|step| window.play(step.played).unwrap());
}

/// A store with an unaided win of each of these games on its own day.
fn store_with(games: impl IntoIterator<Item = DailyGame>) -> Store {
    let mut store = Store::new(MemoryStorage::default(), WriteMode::Never);
    for game in games {
        store.add_daily_win(game, DailyWin::new(&Attempt::new(deal(1)), game.day, game.day));
    }
    store
}

#[test]
fn each_game_of_a_day_keeps_its_own_progress_and_its_own_win_also_in_a_profile() {
    let storage = MemoryStorage::default();
    let mut window = open(&storage, StartRequest::Start(deal(1)));
    let [pyramid, peaks] = [Challenge::Pyramid, Challenge::TriPeaks].map(DailyGame::today);
    window.play_daily_game(peaks);
    window.play(solution(peaks).record().steps[0].played).unwrap();
    window.play_daily_game(pyramid);
    play_all(&mut window, &solution(pyramid));
    window.play_daily_game(peaks);
    assert_eq!((window.start(), window.game().record().cursor), (peaks.start(), 1));
    assert_eq!(window.tally(pyramid.start().rules()).played, 0);

    let stored = Store::new(storage, WriteMode::Never);
    let mut imported = Store::new(MemoryStorage::default(), WriteMode::AtOnce);
    imported.import(Profile::read(stored.export().unwrap().as_bytes()).unwrap(), |_| true).unwrap();
    for wins in [stored.daily_wins(), imported.daily_wins()] {
        assert_eq!(Vec::from_iter(wins.all().map(|it| it.0)), [pyramid]);
        assert_eq!(wins.streak(Day::today()), 1);
    }
}

#[test]
fn a_puzzle_counts_only_within_its_moves_whatever_the_autoplay_setting() {
    let puzzle = DailyGame { day: day("2026-12-28"), challenge: Challenge::Puzzle };
    let (mut window, shortest) =
        (open(&MemoryStorage::default(), StartRequest::Start(deal(1))), solution(puzzle));
    window.set_settings(Settings { autoplay: Autoplay::Off, ..Settings::default() });
    window.play_daily_game(puzzle);
    let first = puzzle.start().board();
    let longer = first.legal_moves().into_iter().find_map(|detour| {
        window.restart();
        window.play(detour).unwrap();
        let rest =
            run_to_end(computer_game(Start::Board(*window.game().board()), RivalSpeed::Expert))?;
        (rest.move_count() >= shortest.move_count()).then_some(rest)
    });
    play_all(&mut window, &longer.unwrap());
    assert!(window.game().board().is_won() && window.calendar().get(puzzle).is_none());

    window.restart();
    play_all(&mut window, &shortest);
    assert_eq!(window.calendar().get(puzzle).map(|win| win.moves), puzzle.most_moves());
}

#[test]
fn a_win_is_in_time_past_midnight_and_after_the_date_has_gone_back() {
    let is_in_time = |begun, won| {
        let game = Attempt {
            begun: Some(day(begun)),
            clock: Duration::from_secs(60),
            ..Attempt::new(deal(1))
        };
        DailyWin::new(&game, day("2027-03-10"), day(won)).on_the_day
    };
    assert!(is_in_time("2027-03-10", "2027-03-10"));
    assert!(is_in_time("2027-03-10", "2027-03-11"), "midnight passed");
    assert!(is_in_time("2027-03-10", "2027-03-09"), "the player flew west");
    assert!(is_in_time("2027-03-10", "1970-01-01"), "the clock was reset");
    assert!(!is_in_time("2027-03-11", "2027-03-11") && !is_in_time("2027-03-10", "2027-03-12"));
}

#[test]
fn any_game_keeps_the_streak_and_a_wrong_date_hides_it_only_while_it_is_wrong() {
    let days = ["2027-02-27", "2027-02-28", "2027-03-01"].map(day);
    let games =
        days.into_iter().zip(Challenge::ALL).map(|(day, challenge)| DailyGame { day, challenge });
    let wins = store_with(games).daily_wins();
    let streaks =
        ["1970-01-01", "2027-02-28", "2027-03-02", "2027-03-03"].map(|it| wins.streak(day(it)));
    assert_eq!((streaks, wins.best_streak()), ([0, 3, 3, 0], 3));
}

#[test]
fn a_month_earns_each_medal_in_turn() {
    let february = day("2027-02-14");
    let medal = |wins| {
        let games = february.whole_month().flat_map(DailyGame::set_of).take(wins);
        store_with(games.chain(DailyGame::set_of(day("2027-03-01")))).daily_wins().medal(february)
    };
    use Medal::{Bronze, Gold, Perfect, Silver};
    assert_eq!(
        [9, 10, 40, 167, 168].map(medal),
        [None, Some(Bronze), Some(Silver), Some(Gold), Some(Perfect)]
    );
}
