//! Finds a date's entry in a table that has a line for each day, and repeats when it ends.

use chrono::NaiveDate;

/// The date of each table's first line, which is a Monday.
pub const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();

pub fn entry_for(table: &'static str, date: NaiveDate) -> &'static str {
    let days = (date - FIRST_DATE).num_days().rem_euclid(table.lines().count() as i64);
    table.lines().nth(days as usize).expect("the number is less than the table's length")
}
