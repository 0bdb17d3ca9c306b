//! Figures as the statistics write them.

use std::time::Duration;

use crate::language::{Words, dates, say};

use crate::store::Month;

/// A figure, or a dash if there is none yet.
pub fn or_dash(figure: Option<Words>) -> Words {
    figure.unwrap_or_else(|| Words::verbatim('–'))
}

/// A time in a few characters, such as `45m`, `2.5h` or `31h`.
pub fn short_time(time: Duration) -> Words {
    match time.as_secs() {
        seconds @ ..60 => say::time_short_seconds(seconds),
        seconds @ ..3600 => say::time_short_minutes(seconds / 60),
        seconds @ ..36_000 => say::time_short_hours((seconds / 360) as f64 / 10.0),
        seconds => say::time_short_hours(seconds / 3600),
    }
}

/// A time such as `45 min`, `2 h 30 min` or `131 h`.
pub fn long_time(time: Duration) -> Words {
    match time.as_secs() {
        seconds @ ..60 => say::time_seconds(seconds),
        seconds @ ..3600 => say::time_minutes(seconds / 60),
        seconds @ ..36_000 => say::time_hours_and_minutes(seconds / 3600, seconds % 3600 / 60),
        seconds => say::time_hours(seconds / 3600),
    }
}

/// Such as `Dec`.
pub fn short_month(month: Month) -> Words {
    say::date_month_short(dates::month(month.index()))
}
