use std::f64::consts::{PI, SQRT_2};

/// A second-order Butterworth filter. It is in double precision for a low cutoff at a high rate.
#[derive(Debug, Clone, Copy)]
pub(super) struct Filter {
    /// The tangent of half the cutoff's angle.
    gain: f64,
    state: [f64; 2],
}

impl Filter {
    pub(super) fn new(cutoff_hz: f64, rate: f64) -> Self {
        Self {
            gain: (PI * (cutoff_hz / rate).min(0.45)).tan(),
            state: [0.0; 2],
        }
    }

    /// What lies below the cutoff, and what lies above.
    pub(super) fn split(&mut self, sample: f64) -> [f64; 2] {
        // Far below hearing, and it keeps the state from decaying into denormals.
        const BIAS: f64 = 1e-15;
        let (gain, [first, second]) = (self.gain, self.state);
        let damped = SQRT_2 + gain;
        let high = (sample + BIAS - damped * first - second) / (1.0 + gain * damped);
        let band = gain * high + first;
        let low = gain * band + second;
        self.state = [band + gain * high, low + gain * band];
        [low, high]
    }
}
