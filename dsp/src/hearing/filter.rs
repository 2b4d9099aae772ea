use std::f64::consts::{PI, SQRT_2};

/// A second-order filter. It is in double precision for a low cutoff at a high rate.
#[derive(Debug, Clone, Copy)]
pub(super) struct Filter {
    /// The tangent of half the cutoff's angle.
    gain: f64,
    damping: f64,
    state: [f64; 2],
}

impl Filter {
    /// Butterworth's.
    pub(super) fn new(cutoff_hz: f64, rate: f64) -> Self {
        Self {
            gain: (PI * (cutoff_hz / rate).min(0.45)).tan(),
            damping: SQRT_2,
            state: [0.0; 2],
        }
    }

    /// What lies below the cutoff, and what lies above.
    pub(super) fn split(&mut self, sample: f64) -> [f64; 2] {
        // Far below hearing, and it keeps the state from decaying into denormals.
        const BIAS: f64 = 1e-15;
        let (gain, [first, second]) = (self.gain, self.state);
        let damped = self.damping + gain;
        let high = (sample + BIAS - damped * first - second) / (1.0 + gain * damped);
        let band = gain * high + first;
        let low = gain * band + second;
        self.state = [band + gain * high, low + gain * band];
        [low, high]
    }
}

/// Takes out the metronome's two pitches, and with them all but the first instant of its clicks.
pub(super) struct ClickNotches([Filter; 2]);

impl ClickNotches {
    pub(super) fn new(rate: f64) -> Self {
        Self(crate::drum::METRONOME_HZ.map(|hz| Filter {
            damping: 0.5,
            ..Filter::new(hz.into(), rate)
        }))
    }

    pub(super) fn run(&mut self, sample: f64) -> f64 {
        (self.0.iter_mut()).fold(sample, |sample, it| it.split(sample).iter().sum())
    }
}

/// Where a clap is loud, and every speaker and microphone works.
pub(super) struct ClapBand([Filter; 2]);

impl ClapBand {
    pub(super) fn new(rate: f64) -> Self {
        Self([900.0, 4000.0].map(|hz| Filter::new(hz, rate)))
    }

    pub(super) fn run(&mut self, sample: f64) -> f64 {
        let [above, below] = &mut self.0;
        below.split(above.split(sample)[1])[0]
    }
}
