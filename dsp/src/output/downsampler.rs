//! Brings a bus down to the output's rate, free of any offset. It costs nothing while silent.

use super::decimator::Decimator;
use super::one_pole::OnePole;
use crate::cell::{CELL, INAUDIBLE, Span};
use crate::lanes::*;

const DC_CUTOFF_HZ: f32 = 10.0;

pub(super) struct Downsampler {
    decimator: Decimator,
    dc_blocker: OnePole,
    has_tail: bool,
}

impl Downsampler {
    pub(super) fn new(sample_rate: f32) -> Self {
        Self {
            decimator: Decimator::new(),
            dc_blocker: OnePole::dc_blocker(DC_CUTOFF_HZ, sample_rate),
            has_tail: false,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.has_tail
    }

    pub(super) fn reset(&mut self) {
        self.decimator.reset();
        self.dc_blocker.reset();
        self.has_tail = false;
    }

    /// Returns whether there was anything to write.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        input: Option<&Aligned<Span>>,
        out: &mut [f32; CELL],
    ) -> bool {
        if input.is_none() && !self.has_tail {
            return false;
        }
        self.decimator.run(simd, input, out);
        self.dc_blocker.run(simd, out);
        self.has_tail = !self.decimator.is_empty() || peak(simd, out) > INAUDIBLE;
        if !self.has_tail {
            self.dc_blocker.reset();
        }
        true
    }
}
