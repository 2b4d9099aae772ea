//! Notices a bounce that the host has not announced, by samples that come faster than time passes.

use std::time::Instant;

pub(crate) struct BounceDetector {
    since: Instant,
    rendered_seconds: f32,
    is_too_fast: bool,
}

impl BounceDetector {
    /// Hosts that buffer tracks ahead of time run a few tenths of a second ahead.
    const LEAD_SECONDS: f32 = 0.5;
    /// Against the computer's clock, so that drift never adds up to a lead.
    const FASTEST_SOUND_CARD: f32 = 1.01;
    /// This long without such a lead is real time again.
    const CALM_SECONDS: f32 = 1.0;

    pub(crate) fn new(now: Instant) -> Self {
        Self {
            since: now,
            rendered_seconds: 0.0,
            is_too_fast: false,
        }
    }

    /// Call it before each block, with the block's length.
    pub(crate) fn outruns_the_clock(&mut self, now: Instant, block_seconds: f32) -> bool {
        let elapsed = (now - self.since).as_secs_f32();
        let lead = self.rendered_seconds - elapsed * Self::FASTEST_SOUND_CARD;
        let is_too_fast = lead > Self::LEAD_SECONDS;
        if is_too_fast || elapsed > Self::CALM_SECONDS {
            // A bounce that has only just begun keeps the lead that it has.
            let rendered_seconds = if is_too_fast { 0.0 } else { lead.max(0.0) };
            *self = Self {
                since: now,
                rendered_seconds,
                is_too_fast,
            };
        }
        self.rendered_seconds += block_seconds;
        self.is_too_fast
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Runs 10 ms blocks, each this many milliseconds after the last, and gives each verdict.
    fn verdicts(gaps_ms: impl IntoIterator<Item = u64>) -> Vec<bool> {
        let mut now = Instant::now();
        let mut bounce_detector = BounceDetector::new(now);
        let verdict = |gap| {
            now += Duration::from_millis(gap);
            bounce_detector.outruns_the_clock(now, 0.01)
        };
        gaps_ms.into_iter().map(verdict).collect()
    }

    #[test]
    fn a_host_that_renders_ahead_in_bursts_is_not_bouncing() {
        let bursts = (0..6000).map(|block| if block % 30 == 29 { 300 } else { 0 });
        assert!(!verdicts(bursts).contains(&true));
    }

    #[test]
    fn a_bounce_is_noticed_throughout_and_forgotten_after() {
        for start in 500..600 {
            let verdicts = verdicts([vec![10; start], vec![1; 500], vec![10; 500]].concat());
            let (before, bounce) = verdicts.split_at(start);
            assert!(!before.contains(&true));
            assert!(!bounce[62..500].contains(&false), "{start}");
            assert!(!bounce[610..].contains(&true));
        }
    }
}
