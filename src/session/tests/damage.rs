//! Files that are damaged, or from a newer version.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::store::{FileStorage, Notice, Settings, Storage, Store, Subject, WriteMode};

const TABLE: &str = "games/freecell/table.ron";
const STATISTICS: &str = "games/freecell/statistics.ron";
const PAGE: &str = "games/freecell/history/000000.ron";
const FILES: [(&str, Subject); 5] = [
    ("settings.ron", Subject::Settings),
    ("recent.ron", Subject::SavedGame),
    (TABLE, Subject::SavedGame),
    (STATISTICS, Subject::Statistics),
    (PAGE, Subject::History),
];

/// A changed setting, a loss, a win, and three moves of deal 617.
fn profile() -> MemoryStorage {
    static PROFILE: std::sync::LazyLock<MemoryStorage> = std::sync::LazyLock::new(|| {
        let (storage, mut session) = begin(2);
        session.set_settings(Settings { volume: 5, ..Settings::default() });
        session.play_anything();
        session.deal(deal(1));
        session.win();
        session.deal(deal(617));
        session.follow_solution(3);
        storage
    });
    let copy = MemoryStorage::default();
    copy.contents().clone_from(&PROFILE.contents());
    copy
}

fn assert_whole(session: &TestWindow) {
    assert_eq!((session.start(), session.game().record().cursor), (deal(617), 3));
    assert_eq!((session.score(), session.results()), ((3, 1, 1), vec![(1, true), (2, false)]));
    assert!(session.is_deal_won(Rules::default(), number(1)));
    assert_eq!(session.settings().volume, 5);
}

fn text(storage: &MemoryStorage, key: &str) -> String {
    String::from_utf8(storage.contents()[key].clone()).unwrap()
}

#[test]
fn a_damaged_file_is_set_aside_and_its_copy_used() {
    for (key, subject) in FILES {
        let storage = profile();
        let whole = text(&storage, key);
        let damages = [b"", &whole.as_bytes()[..whole.len() / 2], b"\xff\0\xfe", &[b'('; 70_000]];
        for damage in damages {
            storage.write(key, damage).unwrap();
            let mut session = resume(&storage);
            assert_whole(&session);
            assert_eq!(session.take_notices(), [Notice::Restored(subject)], "{key}");
        }
        for (count, damage) in (1..).zip(damages) {
            assert_eq!(storage.contents()[&format!("{key}.damaged-{count}")], damage);
        }
        let mut session = resume(&storage);
        assert_whole(&session);
        assert_eq!(session.take_notices(), []);
    }
}

#[test]
fn a_file_that_parses_and_cannot_be_true_is_damaged() {
    for (key, good, bad) in [
        (TABLE, "2a@", "a2@"),
        (TABLE, "cursor: 3", "cursor: 4"),
        (TABLE, "Deal(617)", "Deal(0)"),
        (TABLE, "\"freecell\"", "\"freecell_cells-5\""),
        (STATISTICS, "won: 1", "won: 9"),
        (PAGE, "number: 1", "number: 99"),
    ] {
        let storage = profile();
        storage.write(key, text(&storage, key).replace(good, bad).as_bytes()).unwrap();
        let mut session = resume(&storage);
        assert_whole(&session);
        assert!(matches!(session.take_notices()[..], [Notice::Restored(_)]), "{bad}");
    }
}

#[test]
fn a_file_over_its_limit_is_damaged() {
    let storage = profile();
    let padded = text(&storage, STATISTICS) + &" ".repeat(64 << 10);
    storage.write(STATISTICS, padded.as_bytes()).unwrap();
    assert_eq!(resume(&storage).take_notices(), [Notice::Restored(Subject::Statistics)]);
}

#[test]
fn a_damaged_copy_is_not_overwritten_either() {
    let storage = profile();
    storage.write(&format!("{TABLE}.bak"), b"rubbish").unwrap();
    resume(&storage).tick(seconds(2));
    assert_whole(&resume(&storage));
    assert_eq!(text(&storage, &format!("{TABLE}.bak.damaged-1")), "rubbish");
}

fn without_either_copy(key: &str) -> MemoryStorage {
    let storage = profile();
    storage.write(key, b"first").unwrap();
    storage.write(&format!("{key}.bak"), b"second").unwrap();
    storage
}

#[test]
fn a_game_with_no_good_copy_gives_way_to_a_fresh_deal() {
    let storage = without_either_copy(TABLE);
    let mut session = resume(&storage);
    assert_eq!((session.start(), session.score()), (deal(FRESH), (2, 1, 1)));
    assert_eq!(session.take_notices(), [Notice::Lost(Subject::SavedGame)]);
    assert_eq!(text(&storage, &format!("{TABLE}.damaged-1")), "first");
    assert_eq!(text(&storage, &format!("{TABLE}.bak.damaged-1")), "second");
}

#[test]
fn statistics_with_no_good_copy_are_added_up_from_the_history() {
    let storage = without_either_copy(STATISTICS);
    assert_whole(&resume(&storage));
    assert_eq!(text(&storage, STATISTICS), text(&profile(), STATISTICS));
}

#[test]
fn a_page_with_no_good_copy_costs_only_its_own_records() {
    let mut session = resume(&without_either_copy(PAGE));
    session.win();
    assert_eq!((session.score(), session.results()), ((3, 2, 2), vec![(617, true)]));
    assert_eq!(session.take_notices(), [Notice::Lost(Subject::History)]);
}

#[test]
fn a_folder_in_the_place_of_a_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(TABLE).join("inside")).unwrap();
    let store = Store::new(FileStorage::in_folder(folder.path()), WriteMode::AtOnce);
    let mut session = TestWindow::open(store, StartRequest::Resume, number(FRESH));
    assert_eq!(session.take_notices(), [Notice::Lost(Subject::SavedGame)]);
    assert!(folder.path().join(TABLE).is_file());
    assert!(folder.path().join(format!("{TABLE}.damaged-1/inside")).is_dir());
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let newer = "(version: 3, in a syntax <that> is unknown";
    for (key, _) in FILES {
        let storage = profile();
        storage.write(key, newer.as_bytes()).unwrap();
        let copy = text(&storage, &format!("{key}.bak"));
        let mut session = open(&storage, StartRequest::Start(deal(1)));
        session.set_settings(Settings { volume: 6, ..Settings::default() });
        session.win();
        assert_eq!(session.take_notices(), [Notice::Newer], "{key}");
        drop(session);
        assert_eq!(text(&storage, key), newer);
        assert_eq!(text(&storage, &format!("{key}.bak")), copy);
        assert!(storage.contents().keys().all(|key| !key.contains("damaged")));
    }
}

#[test]
fn a_save_that_names_an_unknown_game_or_option_is_left_alone() {
    for key in [TABLE, PAGE, "recent.ron"] {
        for name in ["\"a-later-game\"", "\"freecell_passes-3\""] {
            let storage = profile();
            let newer = text(&storage, key).replace("\"freecell\"", name);
            storage.write(key, newer.as_bytes()).unwrap();
            let mut session = open(&storage, StartRequest::Start(deal(1)));
            session.win();
            assert_eq!(session.take_notices(), [Notice::Newer], "{key}");
            drop(session);
            assert_eq!(text(&storage, key), newer);
            assert!(storage.contents().keys().all(|key| !key.contains("damaged")));
        }
    }
}

proptest! {
    #[test]
    fn no_change_to_a_file_stops_play(
        file in 0..FILES.len(),
        place: prop::sample::Index,
        cut in 0..4_usize,
        added in "[ -~é]{0,2}|4294967295|18446744073709551615",
    ) {
        let storage = profile();
        let mut bytes = storage.contents()[FILES[file].0].clone();
        let place = place.index(bytes.len() - cut);
        bytes.splice(place..place + cut, added.bytes());
        storage.write(FILES[file].0, &bytes).unwrap();
        let mut session = resume(&storage);
        session.tick(Duration::MAX);
        session.deal(deal(5));
        session.play_anything();
        let tally = session.tally(Rules::default());
        prop_assert!(tally.won <= tally.played && session.history(Rules::default(), 0, 9).len() <= 9);
    }
}
