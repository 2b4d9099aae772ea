//! Dates. The learner model knows them only as a count of days.

use game::learner::Day;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

const DAY_ZERO: Date = date(1970, 1, 1);

/// The date where this computer is.
pub(crate) fn local_date(time: Timestamp) -> Date {
    TimeZone::system().to_datetime(time).date()
}

pub fn day_of(date: Date) -> Day {
    (date - DAY_ZERO).get_days()
}

pub fn date_of(day: Day) -> Date {
    let days = Span::new().try_days(day);
    days.map_or(DAY_ZERO, |days| DAY_ZERO.saturating_add(days))
}

pub fn today() -> Day {
    day_of(local_date(Timestamp::now()))
}
pub fn short_date(day: Day) -> String {
    date_of(day).strftime("%-d %b").to_string()
}
pub fn plain_date(day: Day) -> String {
    match date_of(day).year() == date_of(today()).year() {
        true => short_date(day),
        false => date_of(day).strftime("%-d %b %Y").to_string(),
    }
}
pub fn month_and_year(day: Day) -> String {
    date_of(day).strftime("%b %Y").to_string()
}
