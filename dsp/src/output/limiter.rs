//! Keeps the output under full scale. It adds no delay, and does nothing until it is needed.

use crate::cell::Stereo;
use crate::lanes::peak;

const CEILING: f32 = 0.98;

/// Slow enough that the gain does not ride the cycles of a bass note.
const RELEASE_SECONDS: f32 = 0.25;

/// A reduction below this (0.001 dB) is over.
const RECOVERED: f32 = 1e-4;

pub(crate) struct Limiter {
    /// One less the gain.
    reduction: f32,
    /// The share of the reduction that is left a sample later.
    release: f32,
}

impl Limiter {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self {
            reduction: 0.0,
            release: (-1.0 / (RELEASE_SECONDS * sample_rate)).exp(),
        }
    }

    pub(crate) fn reset(&mut self) {
        self.reduction = 0.0;
    }

    pub(crate) fn run(&mut self, sound: &mut Stereo) {
        if self.reduction < RECOVERED && peak(sound.as_flattened()) <= CEILING {
            return self.reset();
        }
        let [left, right] = sound;
        for (left, right) in left.iter_mut().zip(right) {
            self.reduction *= self.release;
            let level = left.abs().max(right.abs());
            if level * (1.0 - self.reduction) > CEILING {
                self.reduction = 1.0 - CEILING / level;
            }
            *left *= 1.0 - self.reduction;
            *right *= 1.0 - self.reduction;
        }
    }
}
