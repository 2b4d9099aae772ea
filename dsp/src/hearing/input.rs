//! From a microphone's sound, at any rate, to the band and the rate in which pitch is looked for.

use super::filter::Filter;

/// Enough for a whistle's four kilohertz.
pub(super) const RATE: usize = 16_000;

/// Below a bass's lowest note lie rumble and handling noise.
const LOWEST_HZ: f64 = 50.0;
/// A gentle slope from here favours a voice's low harmonics over hiss, and still passes a whistle.
const SLOPE_HZ: f64 = 700.0;
/// What lies above would alias.
const HIGHEST_HZ: f64 = 5000.0;

pub(super) struct Input {
    high_pass: Filter,
    low_passes: [Filter; 2],
    /// Samples in for each one out.
    stride: f64,
    /// How far past the last sample in the next one out lies.
    place: f64,
    last: f64,
}

impl Input {
    pub(super) fn new(sample_rate: f64) -> Self {
        Self {
            high_pass: Filter::new(LOWEST_HZ, sample_rate),
            low_passes: [SLOPE_HZ, HIGHEST_HZ].map(|hz| Filter::new(hz, sample_rate)),
            stride: sample_rate / RATE as f64,
            place: 1.0,
            last: 0.0,
        }
    }

    pub(super) fn push(&mut self, sample: f64, mut out: impl FnMut(f32)) {
        let mut band = self.high_pass.split(sample)[1];
        for filter in &mut self.low_passes {
            band = filter.split(band)[0];
        }
        while self.place <= 1.0 {
            out((self.last + (band - self.last) * self.place) as f32);
            self.place += self.stride;
        }
        (self.place, self.last) = (self.place - 1.0, band);
    }
}
