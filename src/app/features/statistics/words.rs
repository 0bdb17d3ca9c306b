//! Figures as the statistics write them.

use std::time::Duration;

use crate::app::ui::kit::grouped;

/// A figure, or a dash if there is none yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".to_owned())
}

/// A time in a few characters, such as `45m`, `2.5h` or `31h`.
pub fn short_time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds @ ..3600 => format!("{}m", seconds / 60),
        seconds @ ..36_000 => format!("{}.{}h", seconds / 3600, seconds % 3600 / 360),
        seconds => format!("{}h", seconds / 3600),
    }
}

/// A time such as `45 min`, `2 h 30 min` or `131 h`.
pub fn long_time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min", seconds / 60),
        seconds @ ..36_000 => format!("{} h {} min", seconds / 3600, seconds % 3600 / 60),
        seconds => format!("{} h", grouped((seconds / 3600) as usize)),
    }
}
