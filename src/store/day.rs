//! A date on the player's own calendar.

use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "app"))]
use {super::Timestamp, chrono::Datelike};

/// A date. It is stored and shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(pub NaiveDate);

impl Day {
    pub(crate) fn today() -> Self {
        Self(Local::now().date_naive())
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn before(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn after(self) -> Option<Self> {
        self.0.succ_opt().map(Self)
    }

    /// Every day of this day's month.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn whole_month(self) -> impl Iterator<Item = Self> {
        (1..).map_while(move |day| self.0.with_day(day)).map(Self)
    }

    /// Midday in UTC on this day. That timestamp is displayed as the same date.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn midday(self) -> Timestamp {
        let midday = self.0.and_hms_opt(12, 0, 0).map(|time| time.and_utc().timestamp());
        Timestamp(midday.and_then(|seconds| seconds.try_into().ok()).unwrap_or_default())
    }

    /// The daily deal of FreeCell.
    #[cfg(test)]
    pub(crate) fn deal(self) -> crate::rules::Start {
        crate::daily::start_on(self.0, crate::daily::Challenge::FreeCell)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a date is written like 2026-12-25")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}
