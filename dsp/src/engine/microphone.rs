//! Sound in.

use super::{Engine, Report};
use crate::hearing::Listener;

pub(super) struct Microphone {
    sample_rate: f32,
    listener: Listener,
}

impl Engine {
    /// Takes a microphone's next samples, at its own rate, of which the last has only just come.
    /// Nothing is kept of them, and nothing is done unless [`Mix::listens`](super::Mix::listens).
    pub fn hear(&mut self, samples: &[f32], sample_rate: f32) {
        self.receive_settings();
        let listens = self.sequencer.mix.listens && self.sequencer.is_allowed;
        (self.microphone).take_if(|it| !listens || it.sample_rate != sample_rate);
        if !listens {
            return;
        }
        self.meter.push(samples, sample_rate, &mut self.link);
        let is_sounding = !self.is_silent();
        let microphone = self.microphone.get_or_insert_with(|| Microphone {
            sample_rate,
            listener: Listener::new(sample_rate),
        });
        (microphone.listener).push(samples, is_sounding, |heard, seconds_ago| {
            let ago = (seconds_ago * f64::from(self.sample_rate)) as u64;
            let at_sample = self.samples.saturating_sub(ago);
            self.link.report(Report::Heard { heard, at_sample });
        });
    }
}
