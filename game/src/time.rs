//! Game time, which is that of the rendered sound.

use std::time::Duration;

/// Activities advance in ticks of this fixed rate, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

pub(crate) const fn ticks(milliseconds: u32) -> u32 {
    milliseconds * TICKS_PER_SECOND / 1000
}

/// How many whole ticks there are in `time`.
pub fn tick_at(time: Duration) -> u64 {
    // A sample that lies exactly on a tick may have been rounded down to a nanosecond.
    ((time.as_nanos() + 1) * u128::from(TICKS_PER_SECOND) / 1_000_000_000) as u64
}
