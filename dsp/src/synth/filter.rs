//! The two-pole multimode filter, run for eight voices at once in SIMD lanes.
//!
//! It is a state-variable filter with trapezoidal integrators, so it stays stable and in tune
//! however fast its cutoff moves.

use std::f32::consts::PI;

use crate::cell::INAUDIBLE;
use crate::lanes::*;

/// The highest cutoff as a share of the voices' rate: just under the output's Nyquist frequency.
const HIGHEST_CUTOFF: f32 = 0.24;

/// The saturation fades out as the cutoff passes this. The chip's too is strongest at low cutoffs,
/// and at high ones its products would alias even at twice the output rate.
const CLEAN_ABOVE_HZ: f32 = 4500.0;

/// The filters of eight voices. The right side's only run while it differs from the left.
#[derive(Debug, Default, Clone)]
#[repr(C, align(32))]
pub(super) struct Filters {
    /// The states of the left and the right.
    pub(super) band: [[f32; LANES]; 2],
    pub(super) low: [[f32; LANES]; 2],
    /// Base-2 logarithms of a share of the voices' rate.
    cutoffs: [f32; LANES],
    pub(super) dampings: [f32; LANES],
    /// What the band-pass state keeps of itself, and how the input moves the first and the second.
    pub(super) weights: [[f32; LANES]; 3],
    /// The share of the saturation that is left at this cutoff.
    pub(super) heat: [f32; LANES],
    is_tuned: bool,
}

impl Filters {
    #[inline]
    pub(super) fn aim(&mut self, lane: usize, cutoff: f32, damping: f32) {
        if (cutoff, damping) != (self.cutoffs[lane], self.dampings[lane]) {
            (self.cutoffs[lane], self.dampings[lane], self.is_tuned) = (cutoff, damping, false);
        }
    }

    #[inline(always)]
    pub(super) fn tune<S: Simd>(&mut self, simd: S, voice_rate: f32) {
        if std::mem::replace(&mut self.is_tuned, true) {
            return;
        }
        let one = f32x8::splat(simd, 1.0);
        let angle = exp2(simd, load(simd, &self.cutoffs, 0).max(-40.0)).min(HIGHEST_CUTOFF) * PI;
        // A Padé approximant of the tangent, good to 0.03% up to the highest cutoff.
        let square = angle * angle;
        let gain = angle * (square - 15.0) / (square * 6.0 - 15.0);
        let scale = one * 2.0 / (gain * (gain + load(simd, &self.dampings, 0)) + 1.0);
        store(&mut self.weights[0], 0, scale - 1.0);
        store(&mut self.weights[1], 0, gain * scale);
        store(&mut self.weights[2], 0, gain * gain * scale);
        let height = (square * (voice_rate / (PI * CLEAN_ABOVE_HZ)).powi(2)).max(1e-6);
        store(&mut self.heat, 0, one / (height * height * height + 1.0));
    }

    pub(super) fn is_ringing(&self, lane: usize) -> bool {
        (0..2).any(|side| self.band[side][lane].abs() + self.low[side][lane].abs() > INAUDIBLE)
    }

    /// Empties a lane, before its dying tail reaches the slow, denormal numbers.
    pub(super) fn clear(&mut self, lane: usize) {
        for state in self.band.iter_mut().chain(&mut self.low) {
            state[lane] = 0.0;
        }
    }

    pub(super) fn clear_all(&mut self) {
        (self.band, self.low) = Default::default();
    }

    /// The right side starts from where the left is, or stops.
    pub(super) fn set_sides(&mut self, has_two: bool) {
        for [left, right] in [&mut self.band, &mut self.low] {
            *right = if has_two { *left } else { [0.0; LANES] };
        }
    }

    /// Moves all that rings in `sets` to the filter of one voice, which leaves their sum unbroken.
    pub(super) fn gather(sets: &mut [Self], voice: usize) {
        for side in 0..2 {
            let band: f32 = sets
                .iter_mut()
                .flat_map(|it| std::mem::take(&mut it.band[side]))
                .sum();
            let low: f32 = sets
                .iter_mut()
                .flat_map(|it| std::mem::take(&mut it.low[side]))
                .sum();
            sets[voice / LANES].band[side][voice % LANES] = band;
            sets[voice / LANES].low[side][voice % LANES] = low;
        }
    }
}
