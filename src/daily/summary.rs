//! A date's whole set as one line, by which tests compare the sets of different builds.

use chrono::NaiveDate;

use super::{challenge::Challenge, deals::start_on, puzzles::Puzzle};
use crate::notation::write_board;

/// The date, its five deals, the puzzle's moves, and a checksum of the puzzle's board.
pub(crate) fn summary(date: NaiveDate) -> String {
    let deals = Challenge::ALL.into_iter().filter_map(|it| start_on(date, it).deal());
    let deals: String = deals.map(|deal| format!(" {deal}")).collect();
    let Puzzle { board, most_moves } = Puzzle::on(date);
    format!("{date}{deals} {most_moves} {:08x}\n", crc32fast::hash(write_board(&board).as_bytes()))
}
