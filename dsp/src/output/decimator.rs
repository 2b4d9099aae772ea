//! Halves the sample rate with a linear-phase half-band filter.

use wide::f32x4;

use crate::cell::{CELL, Span};
use crate::kaiser::Kernel;
use crate::lanes::{LANES, fours};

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

pub(super) struct Decimator {
    /// From the centre outwards.
    taps: [f32x4; PAIRS],
    /// The even samples meet only the centre tap, and the odd ones all the others.
    even: [f32; HISTORY + CELL],
    odd: [f32; HISTORY + CELL],
    /// Cells until the last sound has left the history.
    cells_to_empty: usize,
}

impl Decimator {
    pub(super) fn new() -> Self {
        Self {
            taps: std::array::from_fn(|pair| f32x4::splat(KERNEL.at((2 * pair + 1) as f64) as f32)),
            even: [0.0; _],
            odd: [0.0; _],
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
    pub(super) fn run(&mut self, input: Option<&Span>) -> [f32; CELL] {
        self.cells_to_empty = match input {
            Some(_) => HISTORY.div_ceil(CELL),
            None => self.cells_to_empty.saturating_sub(1),
        };
        self.even.copy_within(CELL.., 0);
        self.odd.copy_within(CELL.., 0);
        for (index, &[even, odd]) in input.unwrap_or(&[0.0; _]).as_chunks().0.iter().enumerate() {
            self.even[HISTORY + index] = even;
            self.odd[HISTORY + index] = odd;
        }

        const CENTRE: usize = HISTORY - LATENCY;
        let mut sums = [f32x4::ZERO; CELL / LANES];
        for (sum, centre) in sums.iter_mut().zip(fours(&self.even[CENTRE..])) {
            *sum = centre * 0.5;
        }
        for (pair, &tap) in self.taps.iter().enumerate() {
            let before = fours(&self.odd[CENTRE - 1 - pair..][..CELL]);
            let after = fours(&self.odd[CENTRE + pair..][..CELL]);
            for (sum, (before, after)) in sums.iter_mut().zip(before.zip(after)) {
                *sum += (before + after) * tap;
            }
        }
        std::array::from_fn(|index| sums[index / LANES].as_array()[index % LANES])
    }
}
