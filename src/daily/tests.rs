//! The set of a date must never change.

use chrono::NaiveDate;

use super::{
    Challenge, Puzzle,
    make::{short_game, solve},
    start_on, summary,
    weeks::FIRST_DATE,
};
use crate::{
    rules::{Rules, Start},
    solver::Goal,
};

const DEALS: [Challenge; 4] =
    [Challenge::Klondike, Challenge::Spider, Challenge::Pyramid, Challenge::TriPeaks];
/// The tables repeat after this many days.
const DAYS_OF_DEALS: usize = 3640;
const DAYS_OF_PUZZLES: usize = 1092;

/// The numbers were computed independently of this code. For the last date, the first number drawn
/// is a deal that cannot be won.
#[test]
fn freecell_keeps_the_deals_of_the_first_release() {
    for (date, number) in [
        ("2026-12-25", 739_147),
        ("2026-12-26", 18_279),
        ("2027-01-01", 212_022),
        ("2028-02-29", 17_943),
        ("2000-01-01", 293_694),
        ("2491-04-24", 551_740),
    ] {
        let start = start_on(date.parse().unwrap(), Challenge::FreeCell);
        assert_eq!((start.rules(), start.deal().unwrap().get()), (Rules::default(), number));
    }
}

#[test]
fn four_hundred_dates_have_the_sets_of_the_fixture() {
    let fixture = include_str!("../../tests/fixtures/daily-sets.txt");
    let dates = fixture.lines().map(|line| line[..10].parse().unwrap());
    assert_eq!(dates.map(summary).collect::<String>(), fixture);
    assert_eq!(fixture.lines().count(), 400);
}

#[test]
fn no_line_of_the_tables_has_changed() {
    let deals = |date| DEALS.map(|it| start_on(date, it).deal().unwrap().to_string()).join(" ");
    let mut all: String = FIRST_DATE.iter_days().take(DAYS_OF_DEALS).map(deals).collect();
    all.extend(FIRST_DATE.iter_days().take(DAYS_OF_PUZZLES).map(summary));
    assert_eq!(crc32fast::hash(all.as_bytes()), 1_214_869_925);
}

#[test]
fn a_clock_that_is_far_wrong_still_has_a_set() {
    for date in [NaiveDate::MIN, NaiveDate::default(), NaiveDate::MAX] {
        assert!(Challenge::ALL.into_iter().all(|it| !start_on(date, it).board().is_won()));
    }
}

#[test]
fn the_deals_take_more_work_as_the_week_goes_on() {
    for challenge in DEALS {
        let work = |date| solve(&start_on(date, challenge).board(), Goal::Any, 1 << 20).unwrap().1;
        let in_two_weeks = |first| FIRST_DATE.iter_days().skip(first).step_by(7).take(2);
        let [monday, wednesday, sunday] =
            [0, 2, 6].map(|it| in_two_weeks(it).map(work).sum::<u64>());
        assert!(monday < wednesday && wednesday < sunday, "{challenge:?}");
    }
}

fn assert_can_be_won(deal_days: usize, puzzle_days: usize) {
    for date in FIRST_DATE.iter_days().take(deal_days) {
        for challenge in DEALS {
            let board = start_on(date, challenge).board();
            assert!(solve(&board, Goal::Any, 20_000_000).is_some(), "{challenge:?} of {date}");
        }
    }
    for date in FIRST_DATE.iter_days().take(puzzle_days) {
        let Puzzle { board, most_moves } = Puzzle::on(date);
        let win = short_game(Start::Board(board), 30_000).unwrap();
        assert_eq!(win.move_count(), most_moves, "the puzzle of {date}");
    }
}

#[test]
fn the_first_week_can_be_won() {
    assert_can_be_won(7, 7);
}

#[test]
#[ignore = "takes minutes; run it with scripts/check-solver"]
fn every_daily_set_can_be_won() {
    assert_can_be_won(DAYS_OF_DEALS, DAYS_OF_PUZZLES);
}
