//! Turns the time on the wall into that of the rendered samples.

use std::collections::VecDeque;
use std::time::Duration;

/// Long enough to catch a block that has only just been rendered, even at a few frames a second.
const MEMORY: Duration = Duration::from_secs(3);
/// A count that is further behind than this has stood still, and is not merely between two blocks.
const LONGEST_BLOCK_SECONDS: f64 = 0.5;
/// So has one that has stayed behind by more than this, for this long.
const STALL_SECONDS: f64 = 0.03;
const RECENT: Duration = Duration::from_millis(400);

/// The count of samples moves a block at a time, so a frame finds it anything up to a block out of
/// date, and never ahead. The reading that was furthest on is therefore the true one.
#[derive(Debug, Default)]
pub(crate) struct SampleClock {
    /// Uptimes, each with the seconds by which the samples were ahead of it. None is kept once a
    /// later one is as far on, so the first is the furthest.
    readings: VecDeque<(Duration, f64)>,
    /// At the last reading.
    pub(super) rendered: Duration,
}

impl SampleClock {
    /// `uptime` must have been read after the samples were counted.
    pub(crate) fn read(&mut self, rendered: Duration, uptime: Duration) {
        let lead = rendered.as_secs_f64() - uptime.as_secs_f64();
        self.readings.retain(|&(then, earlier)| {
            uptime - then < MEMORY && earlier > lead && earlier < lead + LONGEST_BLOCK_SECONDS
        });
        self.readings.push_back((uptime, lead));
        let recent = self.readings.iter().find(|it| uptime - it.0 < RECENT);
        let most = recent.map_or(lead, |it| it.1) + STALL_SECONDS;
        self.readings.retain(|it| it.1 <= most);
        self.rendered = rendered;
    }

    pub(crate) fn at(&self, uptime: Duration) -> Duration {
        let lead = self.readings.front().map_or(0.0, |it| it.1);
        Duration::from_secs_f64((uptime.as_secs_f64() + lead).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: fn(u64) -> Duration = Duration::from_millis;

    #[test]
    fn blocks_of_any_size_leave_no_jitter() {
        for block_ms in [3, 23, 93] {
            let mut clock = SampleClock::default();
            for now in (0..8000).step_by(17) {
                clock.read(MS(now / block_ms * block_ms), MS(500 + now));
                let error = clock.at(MS(500 + now)).abs_diff(MS(now));
                assert!(
                    now < 2000 || error < MS(1),
                    "{block_ms} at {now}: {error:?}"
                );
            }
        }
    }

    #[test]
    fn a_short_stall_is_soon_forgotten() {
        let mut clock = SampleClock::default();
        for now in (0..1450).step_by(10) {
            clock.read(MS(if now < 1000 { now } else { now - 100 }), MS(now));
        }
        assert!(clock.at(MS(1450)).abs_diff(MS(1350)) < MS(1));
    }

    #[test]
    fn sound_that_has_stood_still_is_taken_up_again() {
        let mut clock = SampleClock::default();
        clock.read(MS(1000), MS(1000));
        clock.read(MS(1100), MS(2000));
        assert!(clock.at(MS(2010)).abs_diff(MS(1110)) < MS(1));
    }
}
