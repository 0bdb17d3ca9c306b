//! Moving a profile between devices.

use proptest::prelude::*;

use super::{begin, deal, number, resume, seconds};
use crate::{
    rules::{Game, Rules},
    session::tests::TestWindow,
    store::{Day, Imported, Profile, ProfileError, Settings, SideGameKind, ThemeChoice},
};

const SAMPLE: &str = include_str!("../../../tests/fixtures/profile/version-1.ron");

impl TestWindow {
    fn take(&mut self, profile: &str) -> Result<Imported, ProfileError> {
        self.import(Profile::read(profile.as_bytes())?, |choice| choice.theme != "mine", number(99))
    }
}

fn imported(results: usize, in_progress: usize) -> Result<Imported, ProfileError> {
    Ok(Imported { results, in_progress, ..Imported::default() })
}

#[test]
fn the_command_line_counts_an_import_in_plain_digits() {
    let line = imported(12_345, 1).unwrap().to_string();
    assert_eq!(line, "Imported 12345 new results and 1 game in progress");
}

#[test]
fn the_version_1_sample_imports() {
    let (storage, mut session) = begin(9);
    assert_eq!(
        session.take(SAMPLE),
        imported(2, 2).map(|it| Imported { changed_settings: true, ..it })
    );
    let session = resume(&storage);
    assert_eq!((session.start(), session.score()), (deal(3), (3, 1, 0)));
    assert_eq!(session.results(), [(617, false), (1, true), (2, false)]);
    assert_eq!((session.side_games().len(), session.calendar().all().count()), (4, 2));
}

#[test]
fn an_import_adds_to_what_is_there_and_a_second_one_adds_nothing() {
    let (_, mut there) = begin(1);
    there.win();
    there.deal(deal(617));
    there.follow_solution(5);
    let (storage, mut here) = begin(617);
    here.win();
    here.deal(deal(5));
    here.play_anything();
    let profile = there.export().unwrap();
    for results in [1, 0] {
        assert_eq!(here.take(&profile).unwrap().results, results);
        assert_eq!((here.game(), here.clock()), (there.game(), there.clock()));
        let mut ended = here.results();
        ended.sort_unstable();
        assert_eq!((ended, here.score()), (vec![(1, true), (617, true)], (4, 2, 2)));
    }
    here.win();
    assert_eq!(resume(&storage).start(), deal(5), "its own game was kept too");
    assert_eq!(here.take_notices(), []);
}

#[test]
fn a_round_trip_counts_nothing_twice_and_never_sets_a_game_back() {
    let (_, mut home) = begin(1);
    for _ in 0..40 {
        home.play_anything();
        home.deal(deal(home.start().deal().unwrap().get() + 1));
    }
    home.deal(deal(617));
    home.follow_solution(3);
    let (early, (_, mut away)) = (home.export().unwrap(), begin(7));
    assert_eq!(away.take(&early), imported(40, 1));
    away.follow_solution(4);
    home.take(&away.export().unwrap()).unwrap();
    home.take(&early).unwrap();
    assert_eq!((home.game(), home.score()), (away.game(), (41, 0, 0)));
    away.win();
    home.take(&away.export().unwrap()).unwrap();
    assert_eq!((home.score(), home.results()), ((41, 1, 1), away.results()));
    assert_ne!(home.start(), deal(617), "a game that was won elsewhere is over");
}

#[test]
fn a_backup_undoes_a_reset_but_not_a_hint() {
    let (_, mut session) = begin(1);
    session.win();
    session.deal(deal(617));
    session.follow_solution(2);
    let backup = session.export().unwrap();
    session.note_help();
    session.reset_statistics(Default::default());
    assert_eq!(session.take(&backup), imported(1, 0));
    assert!(session.results() == [(1, true)] && session.is_assisted());
}

/// A profile with these results, `W` or `L`, which end a second apart from the time given.
fn results(first: usize, results: &str) -> String {
    let entries = (first..).zip(results.chars()).map(|(id, result)| {
        let record = "(rules: \"freecell\", start: Deal(1), steps: \"1a@0\", cursor: 1)";
        format!(
            "(number: {}, id: {id}, won: {}, assisted: false, time_ms: 9, moves: 9, ended: {id}, record: {record}),",
            id - first, result == 'W'
        )
    });
    format!(
        "(version: 1, content: (settings: (), recent: [], side: (on_table: None, games: []), daily: {{}},
        games: [(rules: \"freecell\", best_streak: 0, table: [], history: [{}])]))",
        entries.collect::<String>()
    )
}

#[test]
fn streaks_follow_the_order_in_which_the_games_ended() {
    let (_, mut session) = begin(1);
    session.take(&results(100, "LWWWW")).unwrap();
    session.take(&results(1, "WWWWWL")).unwrap();
    let tally = session.tally(Rules::default());
    assert_eq!((tally.won, tally.streak, tally.best_streak), (9, 4, 5));

    let ((_, mut home), (_, mut away)) = (begin(1), begin(1));
    home.take(&results(1, "WWWL")).unwrap();
    away.take(&results(100, "LWWW")).unwrap();
    away.take(&home.export().unwrap()).unwrap();
    home.take(&away.export().unwrap()).unwrap();
    assert_eq!([home, away].map(|it| it.tally(Rules::default()).best_streak), [3, 3]);
}

#[test]
fn a_backup_refills_a_lost_page_and_another_devices_results_do_not() {
    for (profile, played, listed) in [
        (results(1, &"W".repeat(250)), 250, 250),
        (results(900, &"W".repeat(40)), 290, 258),
        (results(900, &"L".repeat(20)), 270, 238),
    ] {
        let (storage, mut session) = begin(1);
        session.take(&results(1, &"W".repeat(250))).unwrap();
        storage.contents().retain(|key, _| !key.contains("000000.ron"));
        session.take(&profile).unwrap();
        assert_eq!((session.score().0, session.results().len()), (played, listed));
    }
}

#[test]
fn an_old_backup_brings_back_no_game_that_has_ended() {
    let (_, mut session) = begin(617);
    session.follow_solution(1);
    session.deal(deal(1));
    let backup = session.export().unwrap();
    session.win();
    assert_eq!(session.take(&backup), imported(0, 0));
    assert_eq!((session.start(), session.score()), (deal(99), (2, 1, 1)));
}

#[test]
fn a_backup_of_a_line_that_was_left_does_not_set_the_game_back() {
    let (_, mut session) = begin(1);
    session.follow_solution(2);
    let backup = session.export().unwrap();
    session.undo();
    session.follow_solution(3);
    assert_eq!((session.take(&backup), session.game().record().cursor), (imported(0, 0), 4));
}

#[test]
fn a_deal_that_was_won_elsewhere_is_over_here_with_the_game_that_it_replaced() {
    let ((_, mut home), (_, mut away)) = (begin(617), begin(5));
    home.follow_solution(1);
    home.deal(deal(1));
    away.take(&home.export().unwrap()).unwrap();
    away.win();
    home.take(&away.export().unwrap()).unwrap();
    assert_eq!((home.start(), home.can_undo(), home.score()), (deal(99), false, (2, 1, 1)));
}

#[test]
fn more_moves_are_further_than_more_time() {
    for is_aside in [false, true] {
        let ((_, mut home), (_, mut away)) = (begin(1), begin(2));
        if is_aside {
            home.begin_side_game(SideGameKind::Shared, Game::new(deal(1)), false);
        }
        home.follow_solution(1);
        away.take(&home.export().unwrap()).unwrap();
        home.tick(seconds(600));
        away.follow_solution(3);
        let idle = home.export().unwrap();
        home.take(&away.export().unwrap()).unwrap();
        away.take(&idle).unwrap();
        assert_eq!([&home, &away].map(|it| it.game().record().cursor), [4, 4]);
    }
}

#[test]
fn an_import_crowds_out_no_side_game_in_progress() {
    let ((_, mut there), (_, mut here)) = (begin(1), begin(1));
    here.play_daily(Day::today());
    here.play_anything();
    for number in 1..30 {
        there.begin_side_game(SideGameKind::Shared, Game::new(deal(number)), false);
        there.play_anything();
    }
    here.take(&there.export().unwrap()).unwrap();
    let games = here.side_games();
    assert!(games.len() == 24 && games.iter().any(|it| matches!(it.kind, SideGameKind::Daily(_))));
}

#[test]
fn an_import_that_is_not_all_stored_says_so() {
    let (storage, mut session) = begin(1);
    storage.contents().insert("daily.ron".to_owned(), b"(version: 3)".to_vec());
    assert!(session.take(SAMPLE).unwrap().to_string().ends_with("not all of it could be saved"));
    assert_eq!((session.start(), session.calendar().all().count()), (deal(3), 2));
}

#[test]
fn settings_travel_but_not_those_of_the_device() {
    let ((_, mut there), (_, mut here)) = (begin(1), begin(1));
    for (theme, expected) in [("midnight", "midnight"), ("mine", "midnight")] {
        let usual = Settings { volume: 20, theme: ThemeChoice::of(theme), ..Settings::default() };
        there.set_settings(Settings { interface_scale: 200, full_screen: true, ..usual.clone() });
        here.take(&there.export().unwrap()).unwrap();
        assert_eq!(*here.settings(), Settings { theme: ThemeChoice::of(expected), ..usual });
    }
}

#[test]
fn a_bad_profile_names_its_fault_and_changes_nothing() {
    let (storage, mut session) = begin(1);
    let before = storage.contents().clone();
    assert_eq!(
        session.take(&SAMPLE.replacen("version: 1", "version: 3", 1)),
        Err(ProfileError::Newer)
    );
    let error = session.take(&SAMPLE.replacen("Deal(3)", "Deal(0)", 1)).unwrap_err().to_string();
    assert!(error.contains("line ") && error.contains("a deal is a number"), "{error}");
    for (good, bad) in [("1a@0", "1h@0"), ("\"freecell\",\n", &"\"freecell\",".repeat(201))] {
        assert!(
            matches!(session.take(&SAMPLE.replace(good, bad)), Err(ProfileError::Damaged(_))),
            "{bad}"
        );
    }
    assert_eq!(*storage.contents(), before);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_changed_profile_panics_or_spoils_the_files(place in 0..SAMPLE.len(), byte in b'0'..=b'9') {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[place] = byte;
        let (storage, mut session) = begin(1);
        let _ = Profile::read(&bytes).map(|profile| session.import(profile, |_| true, number(2)));
        prop_assert_eq!(resume(&storage).take_notices(), []);
    }
}

#[test]
fn an_older_backups_games_come_after_todays_on_every_page() {
    let (storage, mut session) = begin(617);
    session.win();
    session.take(&results(1000, &"WL".repeat(20))).unwrap();
    session.take(&results(900, &"L".repeat(40))).unwrap();
    // The sample has a loss that undo would still remove, which is older than today's win too.
    session.take(SAMPLE).unwrap();
    let session = resume(&storage);
    let all = session.history(Rules::default(), 0, usize::MAX);
    assert_eq!((all.len(), all[0].record.start, all[0].won), (84, deal(617), true));
    assert!(all.is_sorted_by(|newer, older| newer.ended >= older.ended));
    let pages = (0..9).flat_map(|page| session.history(Rules::default(), 10 * page, 10));
    assert_eq!(pages.collect::<Vec<_>>(), all);
    assert!(session.score().2 > 0, "an old loss does not end today's streak");
}

#[test]
fn a_version_1_history_with_two_results_of_one_game_is_put_in_order() {
    let storage = crate::store::MemoryStorage::default();
    let entry = |number, id, won, ended| {
        format!(
            "(number: {number}, id: {id}, won: {won}, assisted: false, time_ms: 9, moves: 9, ended: {ended},
            record: (rules: \"freecell\", start: Deal({id}), steps: \"1a@0\", cursor: 1)),"
        )
    };
    let page = [
        entry(0, 3, false, 50),
        entry(1, 4, true, 60),
        entry(2, 3, true, 70),
        entry(3, 2, true, 9),
    ];
    let statistics = "(played: 3, won: 3, assisted: 0, streak: 3, best_streak: 3, best_time_ms: Some(9),
        fewest_moves: Some(9), entries: 4, won_deals: \"e\", counted: [(2, Won), (3, Won), (4, Won)])";
    for (name, content) in
        [("history/000000", format!("[{}]", page.concat())), ("statistics", statistics.into())]
    {
        let text = format!("(version: 1, content: {content})");
        storage.contents().insert(format!("games/freecell/{name}.ron"), text.into_bytes());
    }
    let mut session = resume(&storage);
    assert_eq!(
        (session.results(), session.score()),
        (vec![(3, true), (4, true), (2, true)], (3, 3, 3))
    );
    assert_eq!(session.take_notices(), []);
}

#[test]
fn importing_the_players_own_profile_keeps_a_game_that_another_window_gave_up() {
    let (storage, mut first) = begin(617);
    first.follow_solution(2);
    let mut second = resume(&storage);
    second.deal(deal(2));
    second.play_anything();
    first.follow_solution(2);
    let (game, profile) = (first.game().clone(), first.export().unwrap());
    drop((first, second));
    for mut session in [resume(&storage), begin(5).1] {
        session.take(&profile).unwrap();
        assert_eq!((session.game(), session.kept_games().len()), (&game, 2));
    }
}

#[test]
fn an_import_crowds_out_none_of_the_players_own_games_and_says_what_it_left_out() {
    let with_games = |deals: std::ops::Range<i64>| {
        let storage = crate::store::MemoryStorage::default();
        let window =
            |start| super::open(&storage, crate::session::StartRequest::Start(deal(start)));
        deals.map(window).collect::<Vec<_>>().iter_mut().for_each(TestWindow::play_anything);
        resume(&storage)
    };
    let (mut here, mut there) = (with_games(1..7), with_games(11..16));
    let imported = here.take(&there.export().unwrap()).unwrap();
    assert_eq!((imported.in_progress, imported.left_out, here.results()), (2, 3, vec![]));
    assert!(imported.to_string().contains("no room for 3 more games"));
    let kept: Vec<_> = here.kept_games().iter().map(|kept| kept.game.start()).collect();
    assert!((1..7).all(|number| kept.contains(&deal(number))) && kept.len() == 8);
}

#[test]
fn resizing_an_open_window_does_not_undo_an_import_from_the_command_line() {
    let (storage, mut window) = begin(1);
    resume(&storage).take(SAMPLE).unwrap();
    window.set_settings(Settings { window_size: Some((900, 700)), ..window.settings().clone() });
    let stored = resume(&storage).settings().clone();
    assert_eq!((stored.speed, stored.window_size), (crate::store::Speed::Fast, Some((900, 700))));
}

#[test]
fn a_file_that_is_no_profile_is_refused_in_plain_words() {
    for (text, words) in [
        ("", "does not begin as a file from Export does"),
        ("Dear Sir", "does not begin as a file from Export does"),
        (&SAMPLE[..SAMPLE.len() / 2], "the file ends too early"),
        (&SAMPLE.replace("best_streak", "streak"), "line 35: “streak” does not belong there"),
        (&SAMPLE.replace("2026-12-24", "24.12.2026"), "a date is written like"),
        (&SAMPLE.replace("volume: 70", "volume: loud"), "line 11: the text there cannot be read"),
        (&SAMPLE.replace("klondike_draw-3", "a-later-game"), "from a newer version"),
    ] {
        let error = Profile::read(text.as_bytes()).err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}
