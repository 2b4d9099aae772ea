//! Opens the microphone while it is asked for and of use, and hands on what it gives.

use std::time::Duration;

use game::microphone::{Heard, Listen, Microphone};
use game::tapping::Calibration;

use super::Session;
use crate::games::GameClock;
use crate::microphone::Signal;
use crate::{Pause, Screen, ShellKind, SoundInput};

#[derive(Default)]
pub(super) struct MicrophoneState {
    /// The player's switch.
    pub(super) is_on: bool,
    /// Settings is showing its level.
    is_tested: bool,
    /// It is let go until the next frame, so that a shell asks the system for it anew.
    pub(super) reopens: bool,
    /// The game time from which it has been wanted without a break.
    wanted_since: Option<Duration>,
    signal: Signal,
    input: SoundInput,
}

impl Session {
    /// How it stands for a game.
    pub fn microphone(&self) -> Microphone {
        match self.microphone.is_on {
            false => Microphone::Off,
            true if self.microphone_trouble().is_some() => Microphone::Unavailable,
            true if self.is_listening() => Microphone::Open,
            true => Microphone::Opening,
        }
    }

    /// Whether a shell should have the microphone open, and so a screen must show its sign.
    pub fn wants_microphone(&self) -> bool {
        let MicrophoneState {
            is_on, is_tested, ..
        } = self.microphone;
        let is_of_use = is_tested
            || self.voice_check.is_some()
            || self.awaits_claps()
            || is_on && self.listens().is_some();
        is_of_use && !self.microphone.reopens
    }

    /// Whether sound is coming from it.
    pub fn is_listening(&self) -> bool {
        self.signal().is_some_and(Signal::has_begun) && self.microphone_trouble().is_none()
    }

    /// For a meter: 0 is -60 dBFS or less, and 1 is full scale.
    pub fn microphone_level(&self) -> f32 {
        let signal = self.signal().filter(|_| self.is_listening());
        signal.map_or(0.0, Signal::level)
    }

    /// Why nothing is heard although it is wanted, and what to do.
    pub fn microphone_trouble(&self) -> Option<&str> {
        let trouble = self.signal()?.trouble().map(|it| it.reason(self.shell));
        self.microphone.input.problem.as_deref().or(trouble)
    }

    pub fn set_sound_input(&mut self, input: SoundInput) {
        self.microphone.input = input;
    }

    /// From rendering a sample to the engine's hearing it again through the air, so far as is known.
    pub fn round_trip(&self) -> Duration {
        self.timing.output_delay() + self.microphone.input.latency
    }

    /// What the game on the screen would take from a microphone, unless it stands still.
    pub(super) fn listens(&self) -> Option<Listen> {
        let play = self.play().filter(|play| play.is_playing())?;
        play.activity().listens_for()
    }

    fn signal(&self) -> Option<&Signal> {
        (self.microphone.wanted_since).map(|_| &self.microphone.signal)
    }

    pub(super) fn use_microphone(&mut self, is_on: bool) {
        self.retry_microphone();
        self.microphone.is_on = is_on;
    }

    pub(super) fn retry_microphone(&mut self) {
        self.microphone.reopens |= self.microphone_trouble().is_some();
    }

    pub(super) fn test_microphone(&mut self, is_on: bool) {
        self.microphone.is_tested = is_on && self.screen == Screen::Settings;
    }

    /// Its sign is no longer in sight, unless only the sound or the frames have faltered.
    pub(super) fn interrupt_microphone(&mut self, why: Pause) {
        if matches!(why, Pause::Asked | Pause::Left | Pause::WindowClosed) {
            (self.microphone.is_tested, self.voice_check) = (false, None);
            if self.awaits_claps() {
                self.calibration = Some(Calibration::new(false));
            }
        }
    }

    /// Opening a wireless headset's microphone restarts its output. A pause would close the
    /// microphone and undo that, again and again.
    pub(super) fn has_microphone_changed_output(&self) -> bool {
        let uptime = self.platform.clock.uptime();
        let is_opening = self.signal().is_some_and(|it| !it.is_settled(uptime));
        self.shell == ShellKind::Desktop && self.listens().is_some() && is_opening
    }

    /// A new engine counts from nothing.
    pub(super) fn restart_microphone_time(&mut self) {
        if let Some(since) = &mut self.microphone.wanted_since {
            *since = Duration::ZERO;
        }
    }

    /// Once a frame, after its reports.
    pub(super) fn watch_microphone(&mut self) {
        self.microphone.reopens = false;
        self.microphone.signal.watch(self.platform.clock.uptime());
    }

    /// After anything that may have changed whether it is wanted.
    pub(super) fn open_or_close_microphone(&mut self) {
        self.follow_singer();
        match (self.wants_microphone(), self.microphone.wanted_since) {
            (true, None) => {
                self.microphone.wanted_since = Some(self.game_clock.now());
                self.microphone.signal.open(self.platform.clock.uptime());
            }
            (true, Some(_)) => {}
            (false, _) => self.microphone.wanted_since = None,
        }
    }

    pub(super) fn take_level(&mut self, peak: f32) {
        let before = self.microphone();
        (self.microphone.signal).meter(peak, self.platform.clock.uptime());
        if let Some(check) = &mut self.voice_check {
            check.meter(peak);
        }
        if self.microphone() != before {
            self.tell_surroundings();
        }
    }

    /// `at` is when it reached the engine.
    pub(super) fn take_heard(&mut self, heard: Heard, at: Duration, now: Duration) {
        let is_wanted = self
            .microphone
            .wanted_since
            .is_some_and(|since| at >= since);
        // What was sung during a pause, or while nobody was looking, is no answer.
        if !is_wanted || GameClock::is_long_past(at, now) {
            return;
        }
        if let Some(check) = &mut self.voice_check {
            return check.hear(heard);
        }
        self.advance_to(at);
        if heard == Heard::Clap {
            let latency = self.timing.output.latency + self.microphone.input.latency;
            self.take_clap(at.saturating_sub(latency));
        } else if self.microphone.is_on && self.listens().is_some() {
            let at = at.saturating_sub(self.round_trip());
            self.act(|activity, out| activity.hear(heard, at, out));
        }
    }
}
