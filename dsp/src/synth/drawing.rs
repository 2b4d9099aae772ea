//! One cell of a wave, as straight pieces and the corrections round their joins.

use std::ops::Range;

use super::blep::{Corrected, Corrections, Edge, TAPS};
use crate::cell::SPAN;
use crate::lanes::*;

/// A correction starts before its edge, so the output runs this many samples behind the phase.
pub(super) const LAG: usize = TAPS / 2;

/// A smaller jump is rounding error.
pub(super) const SMALLEST_JUMP: f32 = 1e-6;

/// Room to draw a cell in. Its pieces are heard [`LAG`] samples later, and spill over its end.
#[repr(C, align(32))]
pub(super) struct Drawing {
    pieces: [f32; SPAN + LANES],
    corrections: Corrected,
}

impl Drawing {
    pub(super) const BLANK: Self = Self {
        pieces: [0.0; _],
        corrections: [0.0; _],
    };

    /// Starts a cell with what the last one drew and corrected of it.
    #[inline(always)]
    pub(super) fn start(&mut self, spill: &[f32; TAPS]) {
        self.corrections[..TAPS].copy_from_slice(spill);
        self.corrections[TAPS..SPAN + TAPS].fill(0.0);
    }

    /// Band-limits a `jump` in value and a `bend` in slope at `edge`.
    #[inline(always)]
    pub(super) fn join<S: Simd>(
        &mut self,
        simd: S,
        tables: &Corrections,
        edge: Edge,
        jump: f32,
        bend: f32,
    ) {
        if jump.abs() > SMALLEST_JUMP {
            tables.step.add(simd, &mut self.corrections, edge, jump);
        }
        if bend != 0.0 {
            tables.corner.add(simd, &mut self.corrections, edge, bend);
        }
    }

    #[inline(always)]
    pub(super) fn heard<S: Simd>(&self, simd: S, at: usize) -> f32x8<S> {
        let corrections = load(simd, &self.corrections, at);
        match at.checked_sub(LAG) {
            Some(drawn @ ..SPAN) => corrections + load(simd, &self.pieces, drawn),
            _ => corrections,
        }
    }

    /// Draws `line` from `edge` on, over the vectors that hold `samples`.
    #[inline(always)]
    pub(super) fn line<S: Simd>(&mut self, simd: S, edge: Edge, line: Ramp, samples: Range<usize>) {
        let start = line.start + line.slope * edge.lead();
        let mut at = samples.start / LANES * LANES;
        loop {
            let since = count(simd, at) - edge.first as i32 as f32;
            let drawn = since.mul_add(line.slope, start);
            // Without the addition this becomes a masked store, which AMD's processors are slow at.
            let earlier = load(simd, &self.pieces, at) + 0.0;
            store(
                &mut self.pieces,
                at,
                since.simd_ge(0.0).select(drawn, earlier),
            );
            at += LANES;
            if at >= samples.end {
                return;
            }
        }
    }
}
