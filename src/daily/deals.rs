//! What each part of a date's set starts from.

use chrono::{Datelike, NaiveDate};

use super::{challenge::Challenge, puzzles::Puzzle, weeks::entry_for};
use crate::rules::{DealNumber, Start};

pub(crate) fn start_on(date: NaiveDate, challenge: Challenge) -> Start {
    let table = match challenge {
        Challenge::FreeCell => return Start::Deal(challenge.rules(date), freecell_deal(date)),
        Challenge::Klondike => include_str!("../../assets/daily/klondike.txt"),
        Challenge::Spider => include_str!("../../assets/daily/spider.txt"),
        Challenge::Pyramid => include_str!("../../assets/daily/pyramid.txt"),
        Challenge::TriPeaks => include_str!("../../assets/daily/tripeaks.txt"),
        Challenge::Puzzle => return Start::Board(Puzzle::on(date).board),
    };
    let number = entry_for(table, date).parse().expect("a test reads every line of the table");
    Start::Deal(challenge.rules(date), number)
}

/// `docs/daily.md` has the algorithm.
fn freecell_deal(date: NaiveDate) -> DealNumber {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month() * 100 + date.day());
    let mut state = digits.unsigned_abs();
    loop {
        for _ in 0..3 {
            state = (state ^ (state >> 29)).wrapping_mul(0xF4EE_CE11_5EED_0617).wrapping_add(52);
        }
        let number = DealNumber::new((state >> 24) as i64 % 1_000_000 + 1);
        if let Some(number) = number.ok().filter(|number| number.is_known_winnable()) {
            return number;
        }
    }
}
