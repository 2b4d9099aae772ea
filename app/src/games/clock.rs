//! Game time is that of the rendered samples. The wall clock serves only to notice that frames or
//! samples have stopped coming.

use std::time::Duration;

use game::time::{TICKS_PER_SECOND, tick_at};

/// A gap of this length in frames or samples pauses a game.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The most that one frame makes up for.
const CATCH_UP_TICKS: u64 = TICKS_PER_SECOND as u64;

#[derive(Debug, Default)]
pub(crate) struct GameClock {
    /// How far games have got, from the engine's first sample.
    now: Duration,
    /// The uptime at the last frame, if the next was due at once.
    busy_frame: Option<Duration>,
    /// The sample count, and the uptime since which it has stood there while it was needed.
    samples: u64,
    samples_since: Option<Duration>,
}

impl GameClock {
    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    /// Returns how many ticks to run.
    pub(crate) fn advance_to(&mut self, time: Duration) -> u64 {
        let done = tick_at(self.now);
        self.now = self.now.max(time);
        (tick_at(self.now) - done).min(CATCH_UP_TICKS)
    }

    /// Whether something happened too long before `now` to be made up for.
    pub(crate) fn is_long_past(then: Duration, now: Duration) -> bool {
        tick_at(now.saturating_sub(then)) > CATCH_UP_TICKS
    }

    pub(crate) fn frames_stopped(&self, uptime: Duration) -> bool {
        self.busy_frame.is_some_and(|last| uptime - last > PATIENCE)
    }

    pub(crate) fn samples_stopped(
        &mut self,
        samples: u64,
        are_needed: bool,
        uptime: Duration,
    ) -> bool {
        if samples != self.samples || !are_needed {
            (self.samples, self.samples_since) = (samples, None);
            return false;
        }
        uptime - *self.samples_since.get_or_insert(uptime) > PATIENCE
    }

    pub(crate) fn end_frame(&mut self, needs_next: bool, uptime: Duration) {
        self.busy_frame = needs_next.then_some(uptime);
    }
}
