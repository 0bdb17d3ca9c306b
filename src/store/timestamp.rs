//! A moment in time, to the second.

use std::fmt;

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

/// Seconds since 1970. It is shown as its date in UTC, such as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Timestamp(pub u64);

impl Timestamp {
    pub(crate) fn now() -> Self {
        Self(Utc::now().timestamp().try_into().unwrap_or_default())
    }

    /// The date in UTC.
    pub(crate) fn date(self) -> NaiveDate {
        let moment = self.0.try_into().ok().and_then(DateTime::from_timestamp_secs);
        moment.unwrap_or(DateTime::<Utc>::MAX_UTC).date_naive()
    }

    /// This moment, or `None` if it is more than a day after `now`. Only a wrong clock gives such a
    /// time.
    pub(super) fn unless_after(self, now: Self) -> Option<Self> {
        const DAY: u64 = 24 * 60 * 60;
        Some(self).filter(|moment| moment.0 <= now.0.saturating_add(DAY))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Timestamp;

    #[test]
    fn a_moment_is_shown_as_its_date() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (951_868_800, "2000-03-01"),
            (1_798_187_059, "2026-12-25"),
            (1_798_761_600, "2027-01-01"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "+262142-12-31"),
        ] {
            assert_eq!(Timestamp(seconds).to_string(), date);
        }
    }
}
