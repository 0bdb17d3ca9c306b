//! Moving a profile between devices.

use proptest::prelude::*;

use super::{begin, deal, number, resume};
use crate::{
    session::Session,
    store::{Choice, Imported, ProfileError, Settings},
};

const SAMPLE: &str = include_str!("../../../tests/fixtures/profile/version-1.ron");

impl Session {
    fn take(&mut self, profile: &str) -> Result<Imported, ProfileError> {
        self.import(profile.as_bytes(), |choice| choice.theme != "mine", number(99))
    }
}

#[test]
fn the_version_1_sample_imports() {
    let (storage, mut session) = begin(9);
    assert_eq!(session.take(SAMPLE), Ok(Imported { results: 2, in_progress: 2 }));
    let session = resume(&storage);
    assert_eq!((session.start(), session.score()), (deal(3), (3, 1, 0)));
    assert_eq!(session.results(), [(617, false), (1, true), (2, false)]);
    assert_eq!((session.side_games().len(), session.calendar().0.len()), (4, 2));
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
        assert_eq!((here.results(), here.score()), (vec![(1, true), (617, true)], (4, 2, 2)));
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
    assert_eq!(away.take(&early), Ok(Imported { results: 40, in_progress: 1 }));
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
    assert_eq!(session.take(&backup), Ok(Imported { results: 1, in_progress: 0 }));
    assert!(session.results() == [(1, true)] && session.is_assisted());
}

#[test]
fn settings_travel_but_not_those_of_the_device() {
    let ((_, mut there), (_, mut here)) = (begin(1), begin(1));
    for (theme, expected) in [("midnight", "midnight"), ("mine", "midnight")] {
        let usual = Settings { volume: 20, theme: Choice::of(theme), ..Settings::default() };
        there.set_settings(Settings { interface_scale: 200, full_screen: true, ..usual.clone() });
        here.take(&there.export().unwrap()).unwrap();
        assert_eq!(*here.settings(), Settings { theme: Choice::of(expected), ..usual });
    }
}

#[test]
fn a_bad_profile_names_its_fault_and_changes_nothing() {
    let (storage, mut session) = begin(1);
    let before = storage.contents().clone();
    assert_eq!(
        session.take(&SAMPLE.replacen("version: 1", "version: 2", 1)),
        Err(ProfileError::Newer)
    );
    let error = session.take(&SAMPLE.replacen("Deal(3)", "Deal(0)", 1)).unwrap_err().to_string();
    assert!(error.contains("line ") && error.contains("a deal is a number"), "{error}");
    assert_eq!(*storage.contents(), before);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_changed_profile_panics_or_spoils_the_files(place in 0..SAMPLE.len(), byte in b'0'..=b'9') {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[place] = byte;
        let (storage, mut session) = begin(1);
        let _ = session.import(&bytes, |_| true, number(2));
        prop_assert_eq!(resume(&storage).take_notices(), []);
    }
}
