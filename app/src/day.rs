use game::learner::Day;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub fn today() -> Day {
    day_of(Timestamp::now())
}

/// The date of `time` where this computer is.
pub(crate) fn day_of(time: Timestamp) -> Day {
    let offset = TimeZone::system().to_offset(time).seconds();
    (time.as_second() + i64::from(offset)).div_euclid(24 * 60 * 60) as Day
}
