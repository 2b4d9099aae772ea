//! Halves the sample rate with a linear-phase half-band filter.

use std::sync::LazyLock;

use crate::cell::{CELL, Span};
use crate::kaiser::Kernel;
use crate::lanes::*;

/// Every other tap of a half-band filter is zero, and the rest come in equal pairs.
const PAIRS: usize = 32;

/// In output samples.
pub(super) const LATENCY: usize = PAIRS - 1;

/// At 44.1 kHz, flat to 20 kHz, with what would fold back below that at least 80 dB down; at
/// 48 kHz, 100 dB down.
const KERNEL: Kernel = Kernel {
    cutoff: 0.25,
    reach: 2.0 * PAIRS as f64,
    beta: 9.8,
};

const HISTORY: usize = 2 * PAIRS;

/// From the centre outwards.
static TAPS: LazyLock<[f32; PAIRS]> =
    LazyLock::new(|| std::array::from_fn(|pair| KERNEL.at((2 * pair + 1) as f64) as f32));

#[repr(C, align(32))]
pub(super) struct Decimator {
    /// The even samples meet only the centre tap, and the odd ones all the others.
    even: [f32; HISTORY + CELL],
    odd: [f32; HISTORY + CELL],
    taps: [f32; PAIRS],
    /// Cells until the last sound has left the history.
    cells_to_empty: usize,
}

impl Decimator {
    pub(super) fn new() -> Self {
        Self {
            even: [0.0; _],
            odd: [0.0; _],
            taps: *TAPS,
            cells_to_empty: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells_to_empty == 0
    }

    pub(super) fn reset(&mut self) {
        (self.even, self.odd, self.cells_to_empty) = ([0.0; _], [0.0; _], 0);
    }

    /// `None` is silence.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        input: Option<&Aligned<Span>>,
        out: &mut [f32; CELL],
    ) {
        self.cells_to_empty = match input {
            Some(_) => HISTORY.div_ceil(CELL),
            None => self.cells_to_empty.saturating_sub(1),
        };
        let input = input.map_or(&[0.0; _], |it| &it.0);
        apart(
            simd,
            #[inline(always)]
            || self.halve(simd, input, out),
        );
    }

    #[inline(always)]
    fn halve<S: Simd>(&mut self, simd: S, input: &Span, out: &mut [f32; CELL]) {
        const CENTRE: usize = HISTORY - LATENCY;
        for at in eights(CELL) {
            let (first, second) = (load(simd, input, 2 * at), load(simd, input, 2 * at + LANES));
            let (even, odd) = first.deinterleave(second);
            store(&mut self.even, HISTORY + at, even);
            store(&mut self.odd, HISTORY + at, odd);
        }
        // Two sets of sums, so that each addition need not wait for the one before.
        let mut sums = [[f32x8::splat(simd, 0.0); 2]; CELL / LANES];
        // Taps a vector apart meet the same vectors of samples, which are then loaded once.
        for nearest in 0..LANES {
            for further in eights(PAIRS) {
                let pair = nearest + further;
                for at in eights(CELL) {
                    let before = load(simd, &self.odd, CENTRE - 1 - pair + at);
                    let after = load(simd, &self.odd, CENTRE + pair + at);
                    let sum = &mut sums[at / LANES][further / LANES % 2];
                    *sum = (before + after).mul_add(self.taps[pair], *sum);
                }
            }
        }
        for at in eights(CELL) {
            let centre = load(simd, &self.even, CENTRE + at);
            let [first, second] = sums[at / LANES];
            store(out, at, centre.mul_add(0.5, first + second));
        }
        for at in eights(HISTORY) {
            let (even, odd) = (
                load(simd, &self.even, CELL + at),
                load(simd, &self.odd, CELL + at),
            );
            store(&mut self.even, at, even);
            store(&mut self.odd, at, odd);
        }
    }
}
