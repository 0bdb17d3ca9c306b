//! Two windows on one folder.

use super::*;
use crate::{
    session::KeptPlace,
    store::{Day, FileStorage, Notice, Settings, Store, ThemeChoice, WriteMode},
};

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
    let mut second = open(&storage, StartRequest::Start(deal(617)));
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
    let mut second = open(&storage, StartRequest::Start(deal(617)));
    second.win();
    first.win();
    second.refresh_statistics();
    assert_eq!((first.score(), second.score()), ((2, 2, 2), (2, 2, 2)));
}

#[test]
fn taking_up_another_windows_game_keeps_this_windows_own() {
    let (storage, mut first) = begin(1);
    let mut second = open(&storage, StartRequest::Start(deal(617)));
    first.follow_solution(2);
    second.follow_solution(3);
    first.switch_to(crate::rules::Variant::Klondike.into(), number(3));
    first.deal(deal(617));
    assert_eq!(open(&storage, StartRequest::Start(deal(1))).game().record().cursor, 2);
}

#[test]
fn a_game_crowded_out_by_eight_others_goes_to_the_history() {
    let storage = MemoryStorage::default();
    let window = |start| open(&storage, StartRequest::Start(deal(start)));
    let mut windows: Vec<TestWindow> = (1..=9).map(window).collect();
    windows.iter_mut().for_each(TestWindow::play_anything);
    let session = resume(&storage);
    assert_eq!((session.score(), session.results()), ((9, 0, 0), vec![(1, false)]));
}

#[test]
fn writers_that_race_on_disk_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let (start, moves) = endgame();
    let window = || {
        let store = Store::new(FileStorage::in_folder(folder.path()), WriteMode::InBackground);
        TestWindow::open(store, StartRequest::Resume, number(FRESH))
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

#[test]
fn each_window_saves_only_the_settings_that_it_changed() {
    let (storage, mut first) = begin(1);
    let mut second = resume(&storage);
    let chosen =
        Settings { left_handed: true, theme: ThemeChoice::of("midnight"), ..Settings::default() };
    first.set_settings(chosen.clone());
    let own = Settings { tips_seen: 1, window_size: Some((900, 700)), ..Settings::default() };
    second.set_settings(own);
    let both = Settings { tips_seen: 1, window_size: Some((900, 700)), ..chosen };
    assert_eq!(resume(&storage).settings(), &both);
    first.catch_up();
    assert_eq!(first.settings(), &Settings { window_size: None, ..both });
}

/// Both windows have the same three moves, and then the first plays the third one differently.
fn diverge(storage: &MemoryStorage, first: &mut TestWindow) -> TestWindow {
    (0..3).for_each(|_| first.play_anything());
    let second = resume(storage);
    first.undo();
    first.play(*first.game().board().legal_moves().last().unwrap()).unwrap();
    assert_ne!(first.game(), second.game());
    second
}

#[test]
fn a_window_with_no_new_move_sets_nothing_back_and_catches_up_at_the_focus() {
    for is_daily in [false, true] {
        let (storage, mut first) = begin(1);
        if is_daily {
            first.play_daily(Day::today());
        }
        let mut second = diverge(&storage, &mut first);
        let newest = first.game().clone();
        drop(first);
        second.tick(seconds(4));
        assert_eq!(resume(&storage).game(), &newest);
        assert!(second.catch_up() && !second.catch_up());
        assert_eq!(second.game(), &newest);
        second.play_anything();
        assert_eq!(second.kept_games().len() + second.side_games().len(), 1);
    }
}

#[test]
fn two_lines_of_one_game_are_both_kept_and_either_can_be_resumed() {
    let (storage, mut first) = begin(1);
    let mut second = diverge(&storage, &mut first);
    second.play_anything();
    let lines = [second.game().clone(), first.game().clone()];
    drop((first, second));
    let mut session = resume(&storage);
    for line in [&lines[1], &lines[0]] {
        let kept = session.kept_games();
        assert_eq!(
            kept.iter().map(|it| it.place).collect::<Vec<_>>(),
            [KeptPlace::OnTable, KeptPlace::Waiting]
        );
        assert!(session.resume_kept_game(kept[1].key));
        assert_eq!((session.game(), session.score()), (line, (1, 0, 0)));
    }
}

#[test]
fn a_game_that_is_won_after_another_window_gave_it_up_has_one_result_and_ends_no_streak() {
    let (storage, mut first) = begin(617);
    first.win();
    first.deal(deal(1));
    first.follow_solution(2);
    let mut second = open(&storage, StartRequest::Start(deal(617)));
    second.win();
    assert_eq!(second.results(), [(617, true), (1, false), (617, true)]);
    first.catch_up();
    first.win();
    let session = resume(&storage);
    assert_eq!(session.results(), [(1, true), (617, true), (617, true)]);
    assert_eq!((session.score(), session.history_len(Rules::default())), ((3, 3, 3), 3));
}

#[test]
fn a_game_that_both_windows_give_up_keeps_its_longer_record() {
    let (storage, mut first) = begin(1);
    first.follow_solution(2);
    open(&storage, StartRequest::Start(deal(2))).play_anything();
    first.follow_solution(3);
    first.deal(deal(3));
    first.play_anything();
    let history = first.history(Rules::default(), 0, 9);
    assert_eq!((history.len(), history[0].record.steps.len()), (1, 5));
}

#[test]
fn leaving_a_game_that_another_window_plays_on_is_no_loss() {
    let (storage, mut first) = begin(1);
    first.follow_solution(2);
    let mut second = open(&storage, StartRequest::Start(deal(2)));
    assert_eq!(second.undoable_loss().map(|loss| loss.start), Some(deal(1)));
    first.follow_solution(1);
    second.catch_up();
    assert_eq!((second.start(), second.undoable_loss()), (deal(2), None));
    second.play_anything();
    assert_eq!((second.score(), second.results()), ((2, 0, 0), vec![]));
}
