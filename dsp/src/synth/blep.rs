//! Band-limited steps and corners: what must be added around an edge in a naive waveform so that
//! it does not alias.

use std::sync::LazyLock;

use crate::kaiser::Kernel;
use crate::lanes::{add, fours, fours_mut};

/// The length of a correction, half of it before the edge.
pub(super) const TAPS: usize = 32;

/// Positions of an edge between two samples. The error of interpolating them is below -115 dB.
const PHASES: usize = 64;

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

/// The band-limited edge less the naive one, at each phase.
pub(super) struct Correction([[f32; TAPS]; PHASES + 1]);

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
            Correction(std::array::from_fn(|phase| {
                std::array::from_fn(|tap| {
                    let point = (tap * PHASES + phase) * FINE;
                    let naive = if tap < TAPS / 2 {
                        0.0
                    } else {
                        naive(time(point))
                    };
                    (smooth[point] - naive) as f32
                })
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

impl Correction {
    /// Corrects an edge of `size` that came `lead` samples (0 to 1) before the middle of `around`.
    #[inline]
    pub(super) fn add(&self, around: &mut [f32], lead: f32, size: f32) {
        let position = lead * PHASES as f32;
        let phase = (position as u32 as usize).min(PHASES - 1);
        let late_share = size * (position - phase as f32);
        let early_share = size - late_share;
        let rows = fours(&self.0[phase]).zip(fours(&self.0[phase + 1]));
        for (four, (early, late)) in fours_mut(&mut around[..TAPS]).zip(rows) {
            add(four, early * early_share + late * late_share);
        }
    }
}
