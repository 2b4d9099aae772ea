//! Opens the microphone while it is asked for and of use, and hands on what it gives.

use std::time::Duration;

use game::microphone::{Heard, Microphone};

use super::Session;

impl Session {
    pub fn microphone(&self) -> Microphone {
        self.microphone
    }

    /// Whether a shell should have the microphone open.
    pub fn wants_microphone(&self) -> bool {
        let play = self.play().filter(|play| play.is_playing());
        self.microphone != Microphone::Off
            && play.is_some_and(|play| play.activity().listens_for().is_some())
    }

    pub(super) fn use_microphone(&mut self, is_on: bool) {
        self.microphone = match is_on {
            true => Microphone::Opening,
            false => Microphone::Off,
        };
    }

    pub(super) fn take_heard(&mut self, heard: Heard, at: Duration) {
        if self.wants_microphone() {
            self.microphone = Microphone::Open;
            self.act(|activity, out| activity.hear(heard, at, out));
        }
    }
}
