//! Runs the calibration of taps, over whichever screen asked for it.

use std::time::Duration;

use game::tapping::{Calibration, Finding, Stage};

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

    pub(super) fn open_calibration(&mut self) {
        self.pause(Pause::Left);
        self.sound.hush();
        self.announcement.clear();
        self.calibration = Some(Calibration::default());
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
            Stage::Tapping => {
                calibration.tap(self.timing.last_device, at);
                if let Stage::Over(Finding::Delay { device, delay_ms }) = calibration.stage() {
                    self.sound.hush();
                    self.change_delays(|delays, output| delays.set(output, device, delay_ms));
                }
            }
            Stage::Over(_) => {}
        }
    }

    /// Its click has been cut.
    pub(super) fn interrupt_calibration(&mut self) {
        if self.is_calibrating() {
            self.calibration = Some(Calibration::default());
            self.sound.hush();
        }
    }
}
