//! A date on the player's own calendar, and its deal.

use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "app"))]
use {
    super::Timestamp,
    crate::rules::{DealNumber, Rules, Start},
    chrono::Datelike,
};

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

    /// Midday in UTC on this day. That timestamp is displayed as the same date.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn midday(self) -> Timestamp {
        let midday = self.0.and_hms_opt(12, 0, 0).map(|time| time.and_utc().timestamp());
        Timestamp(midday.and_then(|seconds| seconds.try_into().ok()).unwrap_or_default())
    }

    /// The daily deal. It is the same for everyone and in every release. `docs/games.md` has the
    /// algorithm.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn deal(self) -> Start {
        let date = self.0;
        let digits = i64::from(date.year()) * 10_000 + i64::from(date.month() * 100 + date.day());
        let mut state = digits.unsigned_abs();
        loop {
            for _ in 0..3 {
                state =
                    (state ^ (state >> 29)).wrapping_mul(0xF4EE_CE11_5EED_0617).wrapping_add(52);
            }
            let number = DealNumber::new((state >> 24) as i64 % 1_000_000 + 1);
            if let Some(number) = number.ok().filter(|number| number.is_known_winnable()) {
                return Start::Deal(Rules::default(), number);
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// These deals must never change. The numbers were computed independently of this code. For the
    /// last date, the first number drawn is a deal that cannot be won.
    #[test]
    fn fixed_dates_have_their_deals() {
        for (date, number) in [
            ("2026-12-25", 739_147),
            ("2026-12-26", 18_279),
            ("2027-01-01", 212_022),
            ("2028-02-29", 17_943),
            ("2000-01-01", 293_694),
            ("2491-04-24", 551_740),
        ] {
            let day = Day::try_from(date.to_owned()).unwrap();
            assert_eq!(day.deal().deal().unwrap().get(), number, "{date}");
        }
    }
}
