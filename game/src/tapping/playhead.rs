//! Where a passage had got to at each moment of the last second or so.

use std::time::Duration;

/// Together these reach back further than any tap is dated.
const FIXES: usize = 20;
const LEAST_GAP: Duration = Duration::from_millis(60);

/// Where a passage was at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Fix {
    at: Duration,
    crotchets: f64,
    crotchet: Duration,
}

/// Turns times, counted as [`Input::at`](crate::input::Input::at) is, into crotchets from the start
/// of a passage. It keeps the past, since a host's tempo may have changed since a tap was made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Playhead {
    /// The latest first.
    fixes: [Fix; FIXES],
    heard_at: Duration,
}

impl Playhead {
    /// The passage was so many `crotchets` in `at` this time, and each then lasted a `crotchet`.
    pub fn new(at: Duration, crotchets: f64, crotchet: Duration) -> Self {
        let fix = Fix {
            at,
            crotchets,
            crotchet,
        };
        Self {
            fixes: [fix; FIXES],
            heard_at: at,
        }
    }

    /// Takes in where it is by a `later` one.
    pub fn extend(&mut self, later: &Self) {
        if self.fixes[0].at.saturating_sub(self.fixes[1].at) >= LEAST_GAP {
            self.fixes.rotate_right(1);
        }
        (self.fixes[0], self.heard_at) = (later.fixes[0], later.heard_at);
    }

    /// The same, while the sound of this time reaches the ear.
    #[must_use]
    pub fn hearing(self, heard_at: Duration) -> Self {
        Self { heard_at, ..self }
    }

    /// It is negative before the passage's start, and runs on past its end.
    pub fn crotchets_at(&self, at: Duration) -> f64 {
        let since = |fix: &Fix| at.as_secs_f64() - fix.at.as_secs_f64();
        let from = |fix: &Fix| fix.crotchets + since(fix) / fix.crotchet.as_secs_f64();
        match self.fixes.iter().position(|fix| fix.at <= at) {
            None => from(&self.fixes[FIXES - 1]),
            Some(0) => from(&self.fixes[0]),
            Some(index) => {
                let (before, after) = (&self.fixes[index], &self.fixes[index - 1]);
                let share = since(before) / (after.at - before.at).as_secs_f64();
                before.crotchets + share * (after.crotchets - before.crotchets)
            }
        }
    }

    /// What reaches the ear now, for a picture to keep with.
    pub fn heard(&self) -> f64 {
        self.crotchets_at(self.heard_at)
    }

    /// How long one lasts now.
    pub fn crotchet(&self) -> Duration {
        self.fixes[0].crotchet
    }
}
