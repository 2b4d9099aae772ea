//! Sound in.

use super::{Engine, Report};
use crate::hearing::{Listener, Played};

pub(super) struct Microphone {
    listener: Option<Listener>,
    played: Played,
}

impl Microphone {
    pub(super) fn new(engines_rate: f32) -> Self {
        Self {
            listener: None,
            played: Played::new(engines_rate),
        }
    }
}

impl Engine {
    /// Takes a microphone's next samples, at its own rate and in blocks of any size, of which the
    /// last has only just come. Nothing is kept of them, and nothing is done unless
    /// [`Mix::listens`](super::Mix::listens).
    pub fn hear(&mut self, samples: &[f32], sample_rate: f32) {
        self.receive_settings();
        let listens = self.sequencer.mix.listens && self.sequencer.is_allowed;
        let Microphone { listener, played } = &mut *self.microphone;
        if (listener.as_ref()).is_some_and(|it| !listens || it.sample_rate() != sample_rate) {
            *listener = None;
        }
        if !listens {
            return;
        }
        self.meter.push(samples, sample_rate, &mut self.link);
        let listener = listener.get_or_insert_with(|| Listener::new(sample_rate));
        let rate = f64::from(self.sample_rate);
        listener.push(samples, self.samples as f64 / rate, played, |heard, at| {
            let at_sample = (at * rate).round() as u64;
            self.link.report(Report::Heard { heard, at_sample });
        });
    }

    /// Notes the cell that is played out from `at_sample`, which a microphone may pick up.
    pub(super) fn note_played(&mut self, at_sample: u64) {
        (self.microphone.played).push(&self.cell, at_sample, self.sequencer.mix.listens);
    }
}
