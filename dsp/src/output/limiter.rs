//! Keeps the output under full scale. It adds no delay, and does nothing until it is needed.

use crate::cell::Stereo;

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

    #[inline(always)]
    pub(crate) fn run(&mut self, sound: &mut Stereo) {
        // With no early way out, the compiler checks a vector at a time.
        let samples = sound.as_flattened().iter();
        let is_over = samples.fold(false, |is_over, sample| is_over | (sample.abs() > CEILING));
        if self.reduction < RECOVERED && !is_over {
            self.reset();
        } else {
            self.limit(sound);
        }
    }

    fn limit(&mut self, [left, right]: &mut Stereo) {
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
