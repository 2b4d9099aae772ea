//! Claps are taps of a device of their own, with a delay that is found by clapping.

use std::time::Duration;

use game::microphone::Heard;
use game::tapping::{Calibration, Device, Stage};

use super::Session;

impl Session {
    pub(super) fn is_calibrating_claps(&self) -> bool {
        self.is_calibrating() && self.calibration().is_some_and(Calibration::is_clapped)
    }

    /// From before the click, since opening a microphone may ask for leave or restart the sound.
    pub(super) fn awaits_claps(&self) -> bool {
        let is_due = |it: &Calibration| it.is_clapped() && !matches!(it.stage(), Stage::Over(_));
        self.calibration().is_some_and(is_due)
    }

    /// Starts the calibration again, of claps or of the other devices.
    pub(super) fn calibrate_claps(&mut self, is_clapped: bool) {
        self.open_calibration();
        self.calibration = Some(Calibration::new(is_clapped));
    }

    /// `at` is by the sound that the system says was at the speaker.
    pub(super) fn take_clap(&mut self, at: Duration) {
        if self.is_calibrating_claps() {
            return self.calibrate_with(Device::Claps, at);
        }
        let at = self.timing.corrected(Device::Claps, at);
        self.act(|activity, out| activity.hear(Heard::Clap, at, out));
    }
}
