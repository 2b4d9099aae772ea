//! Game time is that of the rendered samples. The wall clock serves only to notice that frames or
//! samples have stopped coming.

use std::time::{Duration, Instant};

use dsp::{Remote, Report};
use game::activity::TICKS_PER_SECOND;

use super::Session;
use crate::{Pause, Screen};

/// A gap of this length in frames or samples pauses a game.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The most ticks that one frame makes up for.
const CATCH_UP: u64 = TICKS_PER_SECOND as u64;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// Ticks done since the engine's first sample.
    ticks: u64,
    pub(super) title_ticks: u32,
    /// The last frame, if the next was due at once.
    busy_frame: Option<Instant>,
    /// The sample count, and since when it has stood there while it was needed.
    samples: u64,
    samples_since: Option<Instant>,
}

impl Session {
    /// Takes the handle of a new engine. `audible` is false when it only keeps time, and then
    /// nothing counts as ear practice.
    pub fn attach(&mut self, remote: Remote, audible: bool) {
        let is_first = self.sound.attach(remote, audible);
        self.clock = Clock {
            title_ticks: self.clock.title_ticks,
            ..Clock::default()
        };
        self.update_mix();
        if !is_first {
            self.pause(Pause::AudioInterrupted);
        } else if self.paused().is_none() {
            self.resume();
        }
    }

    /// Catches up with the audio thread and the disk. Call it once a frame, before any input.
    pub fn tick(&mut self, now: Instant) {
        self.poll_storage();
        if self
            .clock
            .busy_frame
            .is_some_and(|last| now - last > PATIENCE)
        {
            self.pause(Pause::FramesStopped);
        }
        let samples = self.sound.refresh();
        self.attend_to_drill(now);
        while let Some(report) = self.sound.poll() {
            self.take_report(report, samples);
        }
        self.advance_to(samples);
        self.watch_samples(samples, now);
        self.clock.busy_frame = self.waits_on_audio().then_some(now);
    }

    /// Whether something moves or is awaited, so that frames must keep coming.
    pub fn is_animating(&self) -> bool {
        let stalled = self.paused() == Some(Pause::AudioStopped);
        self.waits_on_audio()
            || self.progress.is_busy()
            || self.classroom.is_busy()
            || self.sound.is_ringing() && !stalled
    }

    fn waits_on_audio(&self) -> bool {
        let running = self
            .live_play()
            .is_some_and(|play| play.game.activity().is_running() || play.afterglow > 0);
        running
            || self.screen == Screen::Title
            || self.sound.is_playing()
            || self.controls.is_settling()
    }

    fn take_report(&mut self, report: Report, samples: u64) {
        match report {
            Report::Finished { cue, at_sample } if self.sound.is_current(cue) => {
                self.advance_to(at_sample);
                if self.sound.finish(cue) {
                    self.act(|activity, out| activity.heard(out));
                }
            }
            Report::Cancelled { cue } if self.sound.finish(cue) => {
                self.pause(Pause::AudioInterrupted);
            }
            Report::Midi { event, at_sample } => {
                // Notes played while nobody was looking are no answers.
                if self.ticks_at(samples.saturating_sub(at_sample)) <= CATCH_UP {
                    self.advance_to(at_sample);
                    self.take_midi(event);
                } else {
                    self.controls.lift_hands();
                }
            }
            _ => {}
        }
    }

    fn ticks_at(&self, samples: u64) -> u64 {
        (samples as f64 * f64::from(TICKS_PER_SECOND) / f64::from(self.sound.sample_rate())) as u64
    }

    fn advance_to(&mut self, samples: u64) {
        let due = self.ticks_at(samples).saturating_sub(self.clock.ticks);
        self.clock.ticks += due;
        self.controls.skip(due.saturating_sub(CATCH_UP));
        for _ in 0..due.min(CATCH_UP) {
            if self.screen == Screen::Title {
                self.advance_title();
            }
            self.tick_hands();
            self.tick_game();
        }
    }

    fn watch_samples(&mut self, samples: u64, now: Instant) {
        if samples != self.clock.samples || !self.waits_on_audio() {
            (self.clock.samples, self.clock.samples_since) = (samples, None);
        } else if now - *self.clock.samples_since.get_or_insert(now) > PATIENCE {
            self.pause(Pause::AudioStopped);
            self.sound.hush();
            self.controls.forget();
            if self.screen == Screen::Title {
                self.back();
            }
        }
    }
}
