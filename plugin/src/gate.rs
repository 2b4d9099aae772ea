//! Keeps game sound out of a mix unless someone is at the editor, playing.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Instant;

/// Open while the editor is open and the audio has not been interrupted. After an interruption it
/// stays shut until the editor has paused the game, so no cue can slip out in between.
#[derive(Default)]
pub(crate) struct Gate {
    editor_is_open: AtomicBool,
    interrupted: AtomicBool,
    has_news: AtomicBool,
}

impl Gate {
    pub(crate) fn is_open(&self) -> bool {
        self.editor_is_open.load(SeqCst) && !self.interrupted.load(SeqCst)
    }

    pub(crate) fn set_editor_open(&self, is_open: bool) {
        self.editor_is_open.store(is_open, SeqCst);
    }

    /// Asks for a frame. Any thread may.
    pub(crate) fn wake_editor(&self) {
        self.has_news.store(true, SeqCst);
    }

    pub(crate) fn take_news(&self) -> bool {
        self.has_news.swap(false, SeqCst)
    }

    /// The host has reset the plugin, or is bouncing.
    pub(crate) fn interrupt(&self) {
        if !self.interrupted.swap(true, SeqCst) {
            self.wake_editor();
        }
    }

    /// If the audio was interrupted, calls `pause` and then lets cues through again.
    pub(crate) fn recover(&self, pause: impl FnOnce()) {
        if self.interrupted.load(SeqCst) {
            pause();
            self.interrupted.store(false, SeqCst);
        }
    }
}

/// Notices a bounce that the host has not announced, by samples that come faster than time passes.
pub(crate) struct Pace {
    since: Instant,
    rendered_seconds: f32,
    is_too_fast: bool,
}

impl Pace {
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
        let mut pace = Pace::new(now);
        let verdict = |gap| {
            now += Duration::from_millis(gap);
            pace.outruns_the_clock(now, 0.01)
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
