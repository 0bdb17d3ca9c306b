//! A month of the calendar.

use chrono::Datelike;

use super::Timestamp;

/// A month in UTC, like the dates of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Month(i32);

impl Month {
    pub(crate) fn of(moment: Timestamp) -> Self {
        let date = moment.date();
        Self(date.year() * 12 + date.month0() as i32)
    }

    /// The month that is this many months later, or earlier if the number is negative.
    pub(crate) fn plus(self, months: i32) -> Self {
        Self(self.0.saturating_add(months))
    }

    pub(crate) fn months_after(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    pub(crate) fn year(self) -> i32 {
        self.0.div_euclid(12)
    }

    /// Its place in the year, where January is 0.
    pub(crate) fn index(self) -> u32 {
        self.0.rem_euclid(12) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::{Month, Timestamp};

    #[test]
    fn a_month_begins_at_midnight_in_utc() {
        let [last, first] = [1_798_761_599, 1_798_761_600].map(Timestamp).map(Month::of);
        assert_eq!([last, first].map(|it| (it.year(), it.index())), [(2026, 11), (2027, 0)]);
        assert_eq!((last.plus(1), first.plus(-14).index()), (first, 10));
        assert_eq!(first.months_after(last), 1);
        assert_eq!(Month::of(Timestamp(u64::MAX)).year(), 262_142);
    }
}
