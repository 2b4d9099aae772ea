//! The engine's ear: both listeners on one microphone, dated by the engine's clock.

use serde::{Deserialize, Serialize};

use super::{ClapFinder, Moment, PitchTracker};

/// What a microphone has given.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Heard {
    /// One for [each moment](Moment::PER_SECOND), with a voice or without.
    Moment(Moment),
    /// In place of a moment that may hold the engine's own sound.
    OwnSound,
    Clap,
}

pub(crate) struct Listener {
    sample_rate: f64,
    pitch: PitchTracker,
    claps: ClapFinder,
    samples: u64,
    moments: u64,
}

impl Listener {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self {
            sample_rate: super::usable(sample_rate),
            pitch: PitchTracker::new(sample_rate),
            claps: ClapFinder::new(sample_rate),
            samples: 0,
            moments: 0,
        }
    }

    /// Gives what `samples` decide, and how many seconds before their end it was.
    pub(crate) fn push(
        &mut self,
        samples: &[f32],
        is_engine_sounding: bool,
        mut heard: impl FnMut(Heard, f64),
    ) {
        self.samples += samples.len() as u64;
        let end = self.samples as f64 / self.sample_rate;
        self.pitch.push(samples, |moment| {
            let at = self.moments as f64 / Moment::PER_SECOND as f64;
            self.moments += 1;
            match is_engine_sounding {
                true => heard(Heard::OwnSound, end - at),
                false => heard(Heard::Moment(moment), end - at),
            }
        });
        self.claps.push(samples, |ms| {
            if !is_engine_sounding {
                heard(Heard::Clap, end - ms as f64 / 1000.0);
            }
        });
    }
}
