//! Two windows on one folder.

use super::*;
use crate::store::{FileStorage, Notice, Store, Writing};

#[test]
fn a_game_won_in_both_windows_counts_once() {
    let (storage, mut first) = begin(1);
    first.follow_solution(5);
    let mut second = resume(&storage);
    first.win();
    second.win();
    drop((first, second));
    let session = resume(&storage);
    assert_eq!((session.score(), session.results()), ((1, 1, 1), vec![(1, true)]));
    assert_eq!(session.start(), deal(FRESH));
}

#[test]
fn each_window_keeps_its_own_game_and_result() {
    let (storage, mut first) = begin(1);
    let mut second = open(&storage, Request::Start(deal(617)));
    for _ in 0..3 {
        first.follow_solution(1);
        second.follow_solution(1);
    }
    assert_eq!(first.take_notices(), [Notice::TwoWindows]);
    let left = first.game().clone();
    drop(first);
    second.win();
    drop(second);
    let mut session = resume(&storage);
    assert_eq!((session.game(), session.score()), (&left, (2, 1, 1)));
    session.win();
    assert_eq!((session.score(), session.results()), ((2, 2, 2), vec![(1, true), (617, true)]));
}

#[test]
fn a_window_left_behind_does_not_turn_the_game_back() {
    let (storage, mut behind) = begin(1);
    behind.follow_solution(2);
    let mut ahead = resume(&storage);
    ahead.follow_solution(10);
    let game = ahead.game().clone();
    drop(ahead);
    behind.tick(seconds(5));
    drop(behind);
    let session = resume(&storage);
    assert_eq!((session.game(), session.score()), (&game, (1, 0, 0)));
}

#[test]
fn a_game_given_up_in_one_window_can_be_won_in_the_other() {
    let (storage, mut first) = begin(1);
    first.follow_solution(2);
    let mut second = open(&storage, Request::Start(deal(617)));
    second.win();
    first.win();
    second.refresh_statistics();
    assert_eq!((first.score(), second.score()), ((2, 2, 2), (2, 2, 2)));
}

#[test]
fn taking_up_another_windows_game_keeps_this_windows_own() {
    let (storage, mut first) = begin(1);
    let mut second = open(&storage, Request::Start(deal(617)));
    first.follow_solution(2);
    second.follow_solution(3);
    first.switch_to(crate::rules::Variant::Klondike.into(), number(3));
    first.deal(deal(617));
    assert_eq!(open(&storage, Request::Start(deal(1))).game().record().cursor, 2);
}

#[test]
fn a_game_crowded_out_by_eight_others_goes_to_the_history() {
    let storage = MemoryStorage::default();
    let window = |start| open(&storage, Request::Start(deal(start)));
    let mut windows: Vec<Session> = (1..=9).map(window).collect();
    windows.iter_mut().for_each(Session::play_anything);
    let session = resume(&storage);
    assert_eq!((session.score(), session.results()), ((9, 0, 0), vec![(1, false)]));
}

#[test]
fn writers_that_race_on_disk_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let (start, moves) = endgame();
    let window = || {
        let store = Store::new(FileStorage::in_folder(folder.path()), Writing::InBackground);
        Session::open(store, Request::Resume, number(FRESH))
    };
    std::thread::scope(|scope| {
        for mut session in [window(), window()] {
            let moves = &moves;
            scope.spawn(move || {
                for _ in 0..10 {
                    session.deal(start);
                    moves.iter().for_each(|&next| session.play(next).unwrap());
                    session.flush();
                }
            });
        }
    });
    let session = window();
    assert_eq!((session.score(), session.results().len()), ((20, 20, 20), 20));
}
