//! Dates presses, and keeps the delays that are taken off them.

use std::time::Duration;

use game::tapping::{Device, Playhead};

use super::Session;
use crate::tapping::Delays;
use crate::{ShellKind, SoundOutput, Stamp};

/// A plugin's sound goes by way of its host, with delays that are not the app's.
const HOST_OUTPUT: &str = "Plugin host";

impl Session {
    /// A latency that wavers would unsteady the taps, so none is taken up during a passage.
    pub fn set_sound_output(&mut self, mut output: SoundOutput) {
        if self.shell == ShellKind::Plugin {
            output.name = HOST_OUTPUT.to_owned();
        }
        if self.sound.is_playing() && !self.timing.output.latency.is_zero() {
            output.latency = self.timing.output.latency;
        }
        self.timing.output = output;
    }

    /// Each device that has been calibrated with the sound output in use, and its delay.
    pub fn delays_ms(&self) -> Vec<(Device, i32)> {
        (self.timing.delays.value().of(&self.timing.output.name)).collect()
    }

    /// The one that was last pressed.
    pub fn last_device(&self) -> Device {
        self.timing.last_device
    }

    /// `change` is given the name of the sound output in use.
    pub(super) fn change_delays(&mut self, change: impl FnOnce(&mut Delays, &str)) {
        let mut delays = self.timing.delays.value().clone();
        change(&mut delays, &self.timing.output.name);
        self.timing.delays.save(&delays);
    }

    /// The time that a game is told for a press.
    pub(super) fn date(&mut self, stamp: Stamp) -> Duration {
        self.take_delay_off(stamp.device, self.timing.at_speaker(stamp.uptime))
    }

    pub(super) fn take_delay_off(&mut self, device: Device, at: Duration) -> Duration {
        self.timing.last_device = device;
        match self.calibration {
            Some(_) => at,
            None => self.timing.corrected(device, at),
        }
    }

    /// That of the latest passage.
    pub fn playhead(&self) -> Option<Playhead> {
        let heard_at = self.timing.heard(self.platform.clock.uptime());
        Some(self.sound.playhead()?.hearing(heard_at))
    }
}
