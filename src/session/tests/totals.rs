//! The history by month, and the par that is kept with a win.

use std::{pin::pin, time::Duration};

use super::{TestWindow, begin, deal, number, resume, seconds};
use crate::{
    coach::{run_slice, run_to_end},
    rules::Rules,
    session::MonthlyTotals,
    store::{
        GameResult, MemoryStorage, Month, Profile, Timestamp,
        tests::made_up::{win_at, write_history},
    },
};

const NEW_YEAR: u64 = 1_767_225_600;

fn totals(window: &TestWindow) -> MonthlyTotals {
    run_to_end(window.player.monthly_totals(Rules::default()))
}

fn with_history(results: impl IntoIterator<Item = GameResult>) -> TestWindow {
    let storage = MemoryStorage::default();
    write_history(&storage, Rules::default(), results);
    resume(&storage)
}

#[test]
fn averages_cover_only_the_wins_that_could_set_a_record() {
    let odd = GameResult { time: seconds(1), moves: 1, par: Some(50), ..win_at(NEW_YEAR) };
    let totals = totals(&with_history([
        win_at(NEW_YEAR - 1),
        GameResult { par: Some(93), ..win_at(NEW_YEAR) },
        GameResult { time: seconds(60), moves: 80, ..win_at(NEW_YEAR) },
        GameResult { won: false, ..odd },
        GameResult { assisted: true, ..odd },
        GameResult { is_numbered_deal: false, ..odd },
    ]));
    let month = Month::of(Timestamp(NEW_YEAR));
    assert!(totals.months().eq([month.plus(-1), month]));
    let january = totals.within(month..);
    assert_eq!(
        (january.played, january.win_rate(), january.time_played),
        (5, Some(60), seconds(183))
    );
    assert_eq!(
        (january.average_time(), january.average_moves(), january.average_over_par()),
        (Some(seconds(90)), Some(90), Some(7))
    );
    let december = totals.within(..month);
    assert_eq!((december.won, december.average_over_par()), (1, None));
    assert_eq!(totals.within(month.plus(1)..).win_rate(), None);
}

#[test]
fn absurd_results_add_up_without_overflow() {
    let absurd = GameResult { time: Duration::MAX, moves: usize::MAX, ..win_at(u64::MAX) };
    let all = totals(&with_history([absurd; 1100])).within(..);
    assert_eq!((all.time_played, all.average_moves()), (Duration::MAX, Some(usize::MAX)));
}

#[test]
fn a_long_history_is_read_one_page_at_a_time() {
    let window = with_history([win_at(NEW_YEAR); 320]);
    let mut reader = pin!(window.player.monthly_totals(Rules::default()));
    assert!((0..10).all(|_| run_slice(reader.as_mut()).is_none()));
    assert_eq!(run_slice(reader.as_mut()).map(|totals| totals.within(..).won), Some(320));
}

#[test]
fn a_game_that_one_window_gave_up_and_another_won_counts_once() {
    let (storage, mut first) = begin(1);
    first.follow_solution(3);
    let mut second = resume(&storage);
    first.deal(deal(2));
    assert_eq!(totals(&first).within(..).win_rate(), Some(0), "a loss that can be undone counts");
    first.play_anything();
    second.win();
    let all = totals(&resume(&storage)).within(..);
    assert_eq!((all.played, all.won), (1, 1));
}

#[test]
fn par_is_kept_with_its_win_and_moves_with_a_profile() {
    let (storage, mut window) = begin(1);
    assert!(window.win_in_history().is_none());
    window.win();
    let (win, moves) = (window.win_in_history().unwrap(), window.game().move_count());
    // The search ends after the next game has been given up.
    for next in [2, 3] {
        window.deal(deal(next));
        window.play_anything();
    }
    window.player.note_par(win, moves - 4);
    assert_eq!(totals(&resume(&storage)).within(..).average_over_par(), Some(4));

    let (profile, (_, mut elsewhere)) = (window.export().unwrap(), begin(9));
    elsewhere.import(Profile::read(profile.as_bytes()).unwrap(), |_| true, number(9)).unwrap();
    assert_eq!(totals(&elsewhere).within(..).average_over_par(), Some(4));
    assert_eq!(window.take_notices(), []);
}
