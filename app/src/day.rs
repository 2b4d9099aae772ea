use game::learner::Day;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

const DAY_SECONDS: i64 = 24 * 60 * 60;

pub fn today() -> Day {
    day_of(Timestamp::now())
}

/// The date where this computer is.
pub fn date_today() -> Date {
    date_of(Timestamp::now())
}

pub(crate) fn date_of(time: Timestamp) -> Date {
    TimeZone::system().to_datetime(time).date()
}

/// The same as a count of days, which is all that the learner model needs.
pub(crate) fn day_of(time: Timestamp) -> Day {
    let offset = TimeZone::system().to_offset(time).seconds();
    (time.as_second() + i64::from(offset)).div_euclid(DAY_SECONDS) as Day
}

/// Such as `7 Mar`.
pub fn short_date(day: Day) -> String {
    midnight(day).strftime("%-d %b").to_string()
}

/// Such as `7 Mar`, or `7 Mar 2025` if that is not this year.
pub fn plain_date(day: Day) -> String {
    let year = |day| midnight(day).strftime("%Y").to_string();
    match year(day) == year(today()) {
        true => short_date(day),
        false => format!("{} {}", short_date(day), year(day)),
    }
}

/// Such as `Mar 2027`.
pub fn month_and_year(day: Day) -> String {
    midnight(day).strftime("%b %Y").to_string()
}

/// Such as `2027-03-07`.
pub fn iso_date(day: Day) -> String {
    midnight(day).strftime("%F").to_string()
}

fn midnight(day: Day) -> Timestamp {
    Timestamp::from_second(i64::from(day) * DAY_SECONDS).unwrap_or_default()
}
