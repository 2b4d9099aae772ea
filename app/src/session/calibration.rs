//! Runs the calibration of taps, over whichever screen asked for it.

use std::time::Duration;

use game::microphone::Listen;
use game::tapping::{Calibration, Device, Finding, Stage};

use super::Session;
use crate::Pause;

impl Session {
    /// While it is open.
    pub fn calibration(&self) -> Option<&Calibration> {
        self.calibration.as_ref()
    }

    /// Whether its click is running, so that every press is a tap.
    pub(super) fn is_calibrating(&self) -> bool {
        (self.calibration()).is_some_and(|it| it.stage() == Stage::Tapping)
    }

    /// It is of the same kind as one that is open, or else of claps if those are being listened for.
    pub(super) fn open_calibration(&mut self) {
        let hears_claps = self.microphone.is_on && self.listens() == Some(Listen::ForClaps);
        let is_clapped = (self.calibration()).map_or(hears_claps, Calibration::is_clapped);
        self.pause(Pause::Left);
        self.sound.hush();
        self.announcement.clear();
        self.calibration = Some(Calibration::new(is_clapped));
    }

    pub(super) fn close_calibration(&mut self) {
        self.calibration = None;
        self.sound.hush();
        self.resume();
    }

    /// Takes a press of the device that was last used. The first starts the click.
    pub(super) fn tap_calibration(&mut self, at: Duration) {
        let Some(calibration) = &mut self.calibration else {
            return;
        };
        match calibration.stage() {
            Stage::Ready => {
                let click = calibration.start();
                self.play_passage(click);
            }
            Stage::Tapping => self.calibrate_with(self.timing.last_device, at),
            Stage::Over(_) => {}
        }
    }

    pub(super) fn calibrate_with(&mut self, device: Device, at: Duration) {
        let Some(calibration) = &mut self.calibration else {
            return;
        };
        calibration.tap(device, at);
        if let Stage::Over(Finding::Delay { device, delay_ms }) = calibration.stage() {
            self.sound.hush();
            self.change_delays(|delays, output| delays.set(output, device, delay_ms));
        }
    }

    /// Its click has been cut.
    pub(super) fn interrupt_calibration(&mut self) {
        if self.is_calibrating() {
            self.calibration = Some(Calibration::new(self.is_calibrating_claps()));
            self.sound.hush();
        }
    }
}
