//! The seam for time.
#![expect(clippy::disallowed_methods, reason = "this is where the time is read")]

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use parking_lot::Mutex;

use crate::day::local_date;

pub trait Clock: Send + Sync {
    /// For dates. A person can set it back.
    fn now(&self) -> Timestamp;

    /// For lengths of time. It never goes back.
    fn uptime(&self) -> Duration;

    /// The date where this computer is.
    fn today(&self) -> Date {
        local_date(self.now())
    }
}

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn uptime(&self) -> Duration {
        self.0.elapsed()
    }
}

/// A clock that stands still until it is moved.
pub struct ManualClock {
    start: Timestamp,
    uptime: Mutex<Duration>,
}

impl ManualClock {
    pub fn starting_at(start: Timestamp) -> Self {
        let uptime = Mutex::default();
        Self { start, uptime }
    }

    pub fn advance(&self, time: Duration) {
        *self.uptime.lock() += time;
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        self.start + self.uptime()
    }

    fn uptime(&self) -> Duration {
        *self.uptime.lock()
    }
}
