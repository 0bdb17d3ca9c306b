//! Dates as each language writes them, and the day on which a region's week starts.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{say, tag::Tag, words::Words};

/// The regions whose week does not start on Monday, as in Unicode's locale data.
const SUNDAY_FIRST: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH \
    KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";
const SATURDAY_FIRST: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";

/// The day on which the week starts in the first of these locales that has a region.
pub(crate) fn first_weekday(mut locales: impl Iterator<Item = Tag>) -> Weekday {
    let region = locales.find_map(|locale| locale.region);
    let is_among = |all: &str| region.is_some_and(|it| all.split(' ').any(|one| it == one));
    if is_among(SUNDAY_FIRST) {
        Weekday::Sun
    } else if is_among(SATURDAY_FIRST) {
        Weekday::Sat
    } else {
        Weekday::Mon
    }
}

/// The name of a month, where January is 0.
pub(crate) fn month(index: u32) -> Words {
    const NAMES: [Words; 12] = [
        say::month_january(),
        say::month_february(),
        say::month_march(),
        say::month_april(),
        say::month_may(),
        say::month_june(),
        say::month_july(),
        say::month_august(),
        say::month_september(),
        say::month_october(),
        say::month_november(),
        say::month_december(),
    ];
    NAMES[index as usize % 12].clone()
}

pub(crate) fn weekday(day: Weekday) -> Words {
    match day {
        Weekday::Mon => say::weekday_monday(),
        Weekday::Tue => say::weekday_tuesday(),
        Weekday::Wed => say::weekday_wednesday(),
        Weekday::Thu => say::weekday_thursday(),
        Weekday::Fri => say::weekday_friday(),
        Weekday::Sat => say::weekday_saturday(),
        Weekday::Sun => say::weekday_sunday(),
    }
}

/// Such as `2026-12-25`.
pub(crate) fn in_digits(date: NaiveDate) -> Words {
    let [month, day] = [date.month(), date.day()].map(|it| Words::verbatim(format!("{it:02}")));
    say::date_in_digits(Words::verbatim(date.year()), month, day)
}

/// Such as `25 December`.
pub(crate) fn day_and_month(date: NaiveDate) -> Words {
    say::date_day_month(date.day(), month(date.month0()))
}

/// Such as `Friday, 25 December`.
pub(crate) fn with_weekday(date: NaiveDate) -> Words {
    say::date_with_weekday(weekday(date.weekday()), date.day(), month(date.month0()))
}

/// Such as `25 December 2026`.
pub(crate) fn with_year(date: NaiveDate) -> Words {
    say::date_with_year(date.day(), month(date.month0()), Words::verbatim(date.year()))
}

/// Such as `December 2026`.
pub(crate) fn month_and_year(date: NaiveDate) -> Words {
    say::date_month_year(month(date.month0()), Words::verbatim(date.year()))
}
