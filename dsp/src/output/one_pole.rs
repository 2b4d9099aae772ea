//! First-order filters, worked out eight samples at a time from their impulse response.

use std::f32::consts::TAU;

use crate::cell::CELL;
use crate::lanes::*;

#[derive(Clone)]
#[repr(align(32))]
pub(super) struct OnePole {
    /// What each sample of a vector adds to itself and to those after it.
    responses: [[f32; LANES]; LANES],
    /// What is left of the state at each sample of a vector.
    decay: [f32; LANES],
    pole: f32,
    /// The weight of the input before.
    earlier: f32,
    /// The next output, if the next input is zero.
    state: f32,
}

impl OnePole {
    fn new(now: f32, earlier: f32, pole: f32) -> Self {
        let decay: [f32; LANES] = std::array::from_fn(|n| f64::from(pole).powi(n as i32) as f32);
        let response = |input: usize, output: usize| match output.checked_sub(input) {
            None => 0.0,
            Some(0) => now,
            Some(later) => (earlier + pole * now) * decay[later - 1],
        };
        Self {
            responses: std::array::from_fn(|input| std::array::from_fn(|it| response(input, it))),
            decay,
            pole,
            earlier,
            state: 0.0,
        }
    }

    pub(super) fn low_pass(hz: f32, gain: f32, sample_rate: f32) -> Self {
        let pole = (-TAU * hz / sample_rate).exp();
        Self::new(gain * (1.0 - pole), 0.0, pole)
    }

    pub(super) fn high_pass(hz: f32, sample_rate: f32) -> Self {
        let pole = (-TAU * hz / sample_rate).exp();
        Self::new(pole, -pole, pole)
    }

    pub(super) fn dc_blocker(hz: f32, sample_rate: f32) -> Self {
        Self::new(1.0, -1.0, 1.0 - TAU / sample_rate * hz)
    }

    pub(super) fn reset(&mut self) {
        self.state = 0.0;
    }

    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, simd: S, cell: &mut [f32; CELL]) {
        let (mut state, kept) = (self.state, self.pole * self.decay[LANES - 1]);
        for at in eights(CELL) {
            let mut sound = load(simd, &self.responses[0], 0) * cell[at];
            for input in 1..LANES {
                sound = load(simd, &self.responses[input], 0).mul_add(cell[at + input], sound);
            }
            let added = self.pole * sound[LANES - 1] + self.earlier * cell[at + LANES - 1];
            store(cell, at, load(simd, &self.decay, 0).mul_add(state, sound));
            state = kept * state + added;
        }
        self.state = state;
    }
}
