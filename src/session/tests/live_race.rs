//! Who wins a live race, and what is saved of it.

use std::time::Duration;

use super::{number, won_game};
use crate::{
    rules::{Board, Game, Progress, Rules, Step, tests::games::all_rules},
    session::{PlayerData, Race, RacePlace, Racer, RacerState},
    store::{
        Contestant, Entrant, MatchLength, MemoryStorage, Notice, RaceSetup, RivalSpeed, Seat,
        Storage, Store, WriteMode,
    },
};
use Seat::{Blue, Pink};

fn setup(second: Contestant) -> RaceSetup {
    let entrant = |(seat, contestant)| Entrant { seat, contestant, handicap_seconds: 0 };
    RaceSetup {
        rules: Rules::default(),
        entrants: Seat::ALL.into_iter().zip([Contestant::Mouse, second]).map(entrant).collect(),
        length: MatchLength::OneGame,
        minutes_allowed: None,
    }
}

/// A second passes, and the player then makes the first steps of a win at once.
fn play(race: &mut Race, seat: Seat, steps: usize) {
    race.tick(Duration::from_secs(1));
    let mut game = Game::new(race.start());
    for step in won_game(1).record().steps.iter().take(steps) {
        game.play(Step::new(step.played, step.autoplay, race.clock())).unwrap();
    }
    race.update(seat, &game);
}

const ALL: usize = usize::MAX;

#[test]
fn the_first_to_finish_wins_and_the_other_person_plays_on() {
    let mut race = Race::new(setup(Contestant::Keys), number(1));
    play(&mut race, Pink, ALL);
    assert_eq!((race.winner(), race.is_over()), (Some(Pink), false));
    play(&mut race, Blue, ALL);
    assert_eq!((race.match_winner(), race.is_match_over()), (Some(Pink), true));
    assert_eq!(race.state_of(&race.racers()[0]), RacerState::Finished(Duration::from_secs(2)));
}

#[test]
fn no_one_waits_for_a_computer_that_has_lost_but_giving_up_does_not_beat_it() {
    let against_computer = || Race::new(setup(Contestant::Computer(RivalSpeed::Brisk)), number(1));
    let mut race = against_computer();
    play(&mut race, Blue, ALL);
    assert!(race.is_over());
    let mut race = against_computer();
    play(&mut race, Blue, 20);
    race.give_up(Blue);
    assert_eq!((race.winner(), race.has_only_computers_left()), (None, true));
}

#[test]
fn the_furthest_wins_when_all_give_up_or_time_runs_out_and_no_progress_is_a_draw() {
    let mut race =
        Race::new(RaceSetup { minutes_allowed: Some(2), ..setup(Contestant::Pad) }, number(1));
    let mut drawn = race.clone();
    play(&mut race, Blue, 3);
    play(&mut race, Pink, 30);
    assert_eq!(race.winner(), None);
    let mut given_up = race.clone();
    given_up.give_up(Pink);
    given_up.give_up(Blue);
    race.tick(Duration::from_secs(500));
    play(&mut race, Blue, ALL);
    assert_eq!([race.winner(), given_up.winner()], [Some(Pink); 2]);
    assert_eq!(Some(race.clock()), race.time_allowed());
    drawn.stop();
    assert_eq!((drawn.winner(), drawn.is_match_over()), (None, true));
}

#[test]
fn a_match_goes_on_until_two_wins_and_a_rematch_starts_from_nothing() {
    let mut race = Race::new(
        RaceSetup { length: MatchLength::BestOfThree, ..setup(Contestant::Keys) },
        number(1),
    );
    for (game, winner) in (1..).zip([Some(Blue), None, Some(Pink), Some(Blue)]) {
        winner.into_iter().for_each(|seat| play(&mut race, seat, ALL));
        race.stop();
        assert_eq!((race.game_number(), race.match_winner()), (game, (game == 4).then_some(Blue)));
        race = race.next(number(1));
    }
    assert_eq!((race.game_number(), race.games_won_by(Blue)), (1, 0));
}

#[test]
fn a_handicap_holds_a_player_back() {
    let mut slow = setup(Contestant::Keys);
    slow.entrants[0].handicap_seconds = 10;
    let mut race = Race::new(slow, number(1));
    race.tick(Duration::from_secs(4));
    let states = Vec::from_iter(race.racers().iter().map(|it| race.state_of(it)));
    assert_eq!(states, [RacerState::Waiting(Duration::from_secs(6)), RacerState::Playing]);
}

#[test]
fn progress_starts_at_nothing_in_every_game_and_is_whole_only_at_a_win() {
    for rules in all_rules() {
        let first = Board::deal(rules, number(1));
        assert_eq!(Progress::since(&first, &first).percent(), 0, "{rules}");
    }
    let mut race = Race::new(setup(Contestant::Keys), number(1));
    play(&mut race, Blue, ALL);
    let history = race.racer(Blue).unwrap().progress_over_time();
    let shares = Vec::from_iter(history.iter().map(|it| it.1.share()));
    assert_eq!(race.racers()[0].progress(), Progress::WON);
    assert!(shares.is_sorted() && shares[shares.len() - 2] < 1.0 && shares.last() == Some(&1.0));
}

#[test]
fn the_sample_of_a_race_loads_and_is_written_again_and_a_false_one_is_set_aside() {
    let sample = include_str!("../../../tests/fixtures/store/version-2/race.ron");
    let player_with = |text: &str| {
        let storage = MemoryStorage::default();
        storage.write("race.ron", text.as_bytes()).unwrap();
        PlayerData::new(Store::new(storage, WriteMode::AtOnce))
    };
    let (race, place) = player_with(sample).saved_race().unwrap();
    assert_eq!(
        (
            place,
            race.game_number(),
            race.racers().iter().map(Racer::game).map(Game::move_count).sum()
        ),
        (RacePlace::OnScreen, 2, 2)
    );
    let storage = MemoryStorage::default();
    PlayerData::new(Store::new(storage.clone(), WriteMode::AtOnce)).save_race(&race, place);
    assert_eq!(String::from_utf8_lossy(&storage.contents()["race.ron"]), sample);

    for (right, wrong) in [
        ("1a@", "1u@"),
        ("seat: Pink", "seat: Blue"),
        ("clock_ms: 12500", "clock_ms: 18446744073709551615"),
    ] {
        let mut player = player_with(&sample.replace(right, wrong));
        assert!(player.saved_race().is_none(), "{wrong}");
        assert!(matches!(player.take_notices()[..], [Notice::Lost(_)]));
    }
}
