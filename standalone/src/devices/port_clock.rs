//! When a MIDI message was played, from the timestamp that its port gave it.

use std::time::{Duration, Instant};

/// A port's clock may run slow against ours by this factor, which is twice a poor crystal's.
const DRIFT: f64 = 1.0002;

/// A message that seems to have taken longer than this shows that the port's clock has jumped.
const LONGEST_DELIVERY: Duration = Duration::from_millis(500);

/// A port counts from a moment that it does not name. No message arrives before it is played, so
/// the one that came quickest places the port's clock on ours.
#[derive(Default)]
pub(super) struct PortClock {
    /// The last message's timestamp, and when it was played.
    last: Option<(Duration, Instant)>,
}

impl PortClock {
    pub(super) fn played(&mut self, timestamp: Duration, arrived: Instant) -> Instant {
        let by_the_port = self.last.and_then(|(last_timestamp, last_played)| {
            last_played.checked_add(timestamp.checked_sub(last_timestamp)?.mul_f64(DRIFT))
        });
        let played = by_the_port
            .filter(|&played| played < arrived && arrived - played < LONGEST_DELIVERY)
            .unwrap_or(arrived);
        self.last = Some((timestamp, played));
        played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each pair of a timestamp and an arrival, when it was played, all in milliseconds.
    fn played_ms(messages: impl IntoIterator<Item = (u64, u64)>) -> Vec<u128> {
        let (start, mut clock) = (Instant::now(), PortClock::default());
        let ms = Duration::from_millis;
        let played = |(timestamp, arrived)| clock.played(ms(timestamp), start + ms(arrived));
        let times = messages.into_iter().map(played);
        times.map(|time| (time - start).as_millis()).collect()
    }

    #[test]
    fn an_even_rhythm_stays_even_however_it_is_delivered() {
        let messages = [
            (7000, 0),
            (7250, 290),
            (7500, 503),
            (7750, 1020),
            (8000, 1020),
        ];
        assert_eq!(played_ms(messages), [0, 250, 500, 750, 1000]);
    }

    #[test]
    fn a_slow_first_delivery_is_forgotten_after_a_quick_one() {
        assert_eq!(played_ms([(0, 30), (250, 250), (500, 540)]), [30, 250, 500]);
    }

    #[test]
    fn a_port_whose_clock_runs_slow_never_falls_behind() {
        let hour = (0..360).map(|beat| (beat * 9999, beat * 10_000));
        assert_eq!(played_ms(hour).last(), Some(&3_590_000));
    }

    #[test]
    fn a_clock_that_jumps_is_taken_up_again() {
        for jumped in [0, 5001, 1_000_000] {
            let messages = [(5000, 0), (jumped, 9000), (jumped + 250, 9280)];
            assert_eq!(played_ms(messages), [0, 9000, 9250]);
        }
    }
}
