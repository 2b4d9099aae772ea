//! The low-pass kernel that both band-limiting and decimation are built from.

use std::f64::consts::{PI, TAU};

/// A sinc under a Kaiser window.
pub(crate) struct Kernel {
    /// In cycles a sample.
    pub(crate) cutoff: f64,
    /// Samples each side of the centre.
    pub(crate) reach: f64,
    /// Trades the width of the transition for the depth of the stopband.
    pub(crate) beta: f64,
}

impl Kernel {
    /// The response `time` samples from the centre.
    pub(crate) fn at(&self, time: f64) -> f64 {
        let sinc = if time == 0.0 {
            2.0 * self.cutoff
        } else {
            (TAU * self.cutoff * time).sin() / (PI * time)
        };
        let arc = (1.0 - (time / self.reach).powi(2)).max(0.0).sqrt();
        sinc * bessel_i0(self.beta * arc) / bessel_i0(self.beta)
    }
}

fn bessel_i0(x: f64) -> f64 {
    let terms = (1..32).scan(1.0, |term, k| {
        *term *= (x / f64::from(2 * k)).powi(2);
        Some(*term)
    });
    1.0 + terms.sum::<f64>()
}
