//! Band-limited steps and corners: what must be added around an edge in a naive waveform so that
//! it does not alias.

use std::sync::LazyLock;

use crate::cell::SPAN;
use crate::kaiser::Kernel;
use crate::lanes::*;

/// The length of a correction, half of it before the edge.
pub(super) const TAPS: usize = 32;

/// Positions of an edge between two samples. The error of interpolating them is below -115 dB.
const PHASE_BITS: u32 = 6;
const PHASES: usize = 1 << PHASE_BITS;

/// Flat to 20 kHz and 115 dB down at the voices' Nyquist frequency, even for a 44.1 kHz output.
const KERNEL: Kernel = Kernel {
    cutoff: 0.35,
    reach: (TAPS / 2) as f64,
    beta: 12.0,
};

pub(super) static CORRECTIONS: LazyLock<Corrections> = LazyLock::new(Corrections::new);

pub(super) struct Corrections {
    /// For a jump in value.
    pub(super) step: Correction,
    /// For a change of slope.
    pub(super) corner: Correction,
}

/// The band-limited edge less the naive one, at each phase. A vector of zeros on each side of a
/// row lets it be read out of step, and so added to whole vectors wherever the edge falls.
#[repr(align(32))]
pub(super) struct Correction([f32; (PHASES + 1) * ROW + LANES]);

const ROW: usize = LANES + TAPS;

impl Corrections {
    fn new() -> Self {
        // Integrating on a finer grid than the table's keeps the trapezoid rule's error out of it.
        const FINE: usize = 8;
        let spacing = 1.0 / (PHASES * FINE) as f64;
        let time = |point: usize| point as f64 * spacing - KERNEL.reach;
        let impulse: Vec<f64> = (0..=TAPS * PHASES * FINE)
            .map(|point| KERNEL.at(time(point)))
            .collect();
        let mut step = integral(&impulse, spacing);
        let height = step[step.len() - 1];
        step.iter_mut().for_each(|value| *value /= height);
        let corner = integral(&step, spacing);

        let table = |smooth: &[f64], naive: fn(f64) -> f64| {
            Correction(std::array::from_fn(|index| {
                let Some(tap) = (index % ROW).checked_sub(LANES) else {
                    return 0.0;
                };
                let point = (tap * PHASES + index / ROW) * FINE;
                let naive = if tap < TAPS / 2 {
                    0.0
                } else {
                    naive(time(point))
                };
                (smooth[point] - naive) as f32
            }))
        };
        Self {
            step: table(&step, |_| 1.0),
            corner: table(&corner, |time| time),
        }
    }
}

fn integral(curve: &[f64], spacing: f64) -> Vec<f64> {
    let areas = curve.windows(2).scan(0.0, |area, pair| {
        *area += (pair[0] + pair[1]) * spacing / 2.0;
        Some(*area)
    });
    std::iter::once(0.0).chain(areas).collect()
}

/// A moment in a cell.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The first sample after it.
    pub(super) first: usize,
    /// How far it is before that sample, in 2³²nds.
    lead: u32,
}

impl Edge {
    /// When `left` samples remain of the cell.
    #[inline(always)]
    pub(super) fn before_end(left: f64) -> Self {
        // Beside 2²⁰ a number has 32 bits of fraction, which are quicker to read off than to cast.
        let bits = (left + f64::from(1 << 20)).to_bits();
        Self {
            first: SPAN - usize::from((bits >> 32) as u8).min(SPAN),
            lead: bits as u32,
        }
    }

    /// In samples.
    #[inline(always)]
    pub(super) fn lead(self) -> f32 {
        self.lead as f32 / (1u64 << 32) as f32
    }
}

/// A cell's corrections, which start half their length before its first edge.
pub(super) type Corrected = [f32; SPAN + TAPS + LANES];

impl Correction {
    /// Corrects an edge of `size`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&self, simd: S, cell: &mut Corrected, edge: Edge, size: f32) {
        let phase = (edge.lead >> (32 - PHASE_BITS)) as usize;
        let late_share = size * ((edge.lead << PHASE_BITS) as f32 / (1u64 << 32) as f32);
        let (early_share, shift) = (size - late_share, edge.first % LANES);
        let rows = &self.0[phase * ROW + LANES - shift..][..2 * ROW];
        let around = &mut cell[edge.first - shift..][..ROW];
        for at in eights(ROW) {
            let early = load(simd, rows, at).mul_add(early_share, load(simd, around, at));
            store(
                around,
                at,
                load(simd, rows, ROW + at).mul_add(late_share, early),
            );
        }
    }

    /// The same for an edge that starts the cell.
    #[inline(always)]
    pub(super) fn add_first<S: Simd>(&self, simd: S, around: &mut [f32; TAPS], size: f32) {
        for at in eights(TAPS) {
            let added = load(simd, &self.0, LANES + at).mul_add(size, load(simd, around, at));
            store(around, at, added);
        }
    }
}
