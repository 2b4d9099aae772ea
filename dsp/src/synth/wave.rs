//! Every waveform, described as straight pieces so that one oscillator can band-limit them all.

use super::combined::{self, STEPS, TABLES, Table};
use super::noise::{Noise, SHIFTS_PER_CYCLE};
use crate::{Chip, Waveform};

/// A wave that starts again halfway would never reach a width of 50%, and on the chip is silent
/// from there on. Here its pulse goes high by this phase at the latest.
const LATEST_RISE: f64 = 0.95;

/// A straight stretch of a waveform, from the phase that was asked about.
pub(super) struct Piece {
    pub(super) value: f32,
    /// In each cycle.
    pub(super) slope: f32,
    /// The phase where it stops, at most 1.
    pub(super) end: f64,
}

/// One cycle of a waveform. It swings by 2 and its mean is zero, so that notes start with no thump.
#[derive(Clone, Copy)]
pub(super) struct Wave {
    waveform: Waveform,
    table: Option<&'static Table>,
    /// The phase at which the pulse goes high.
    rise: f64,
    mean: f32,
    /// Semitones above the note that its cycle runs at.
    pub(super) transposition: f32,
}

impl Wave {
    pub(super) const SAW: Self = Self {
        waveform: Waveform::Saw,
        table: None,
        rise: 0.0,
        mean: 2.0,
        transposition: 0.0,
    };

    /// `width` is the share of a cycle before the pulse goes high.
    pub(super) fn new(chip: Chip, waveform: Waveform, width: f32) -> Self {
        let (rise, transposition) = if combined::loses_top_bit(chip, waveform) {
            ((2.0 * f64::from(width)).min(LATEST_RISE), 12.0)
        } else {
            (f64::from(width), 0.0)
        };
        let rise = if waveform.has_pulse() { rise } else { 0.0 };
        let table = TABLES.get(chip, waveform);
        let mean = table.map_or(2.0 - 2.0 * rise as f32, |table| table.mean_from(rise));
        Self {
            waveform,
            table,
            rise,
            mean,
            transposition,
        }
    }

    pub(super) fn is_noise(&self) -> bool {
        self.waveform == Waveform::Noise
    }

    /// Whether a cycle is many short, flat pieces.
    pub(super) fn has_stairs(&self) -> bool {
        self.is_noise() || self.table.is_some()
    }

    /// Whether it never rises above its floor by enough to be heard.
    pub(super) fn is_flat(&self) -> bool {
        self.mean < 1e-4
    }

    /// Whether it is no more than a few thin spikes.
    pub(super) fn is_faint(&self) -> bool {
        self.mean < 2e-3
    }

    /// The piece at `phase`, for an oscillator whose cycle takes `period` samples. `flipped` is the
    /// ring modulator's doing.
    #[inline(always)]
    pub(super) fn piece(&self, phase: f64, period: f64, flipped: bool, noise: Noise) -> Piece {
        let flat = |value, end| Piece {
            value,
            slope: 0.0,
            end,
        };
        let piece = match (self.waveform, self.table) {
            (Waveform::Saw, _) => Piece {
                value: (2.0 * phase - 1.0) as f32,
                slope: 2.0,
                end: 1.0,
            },
            (Waveform::Triangle, _) if phase < 0.5 => Piece {
                value: (4.0 * phase - 1.0) as f32,
                slope: 4.0,
                end: 0.5,
            },
            (Waveform::Triangle, _) => Piece {
                value: (3.0 - 4.0 * phase) as f32,
                slope: -4.0,
                end: 1.0,
            },
            (Waveform::Noise, _) => flat(noise.value(), stair(phase, SHIFTS_PER_CYCLE).1),
            _ if phase < self.rise => flat(-self.mean, self.rise),
            (_, None) => flat(2.0 - self.mean, 1.0),
            (_, Some(table)) => {
                let stairs = stairs_for(period);
                let (stair, end) = stair(phase, stairs);
                let width = STEPS / stairs as usize;
                // As on the chip, ring modulation turns the triangle over before the pulse gates it.
                if flipped && self.waveform == Waveform::PulseTriangle {
                    let opposite = (stair * width + STEPS / 2) % STEPS;
                    return flat(table.mean(opposite, width) - self.mean, end);
                }
                flat(table.mean(stair * width, width) - self.mean, end)
            }
        };
        if flipped {
            Piece {
                value: -piece.value,
                slope: -piece.slope,
                ..piece
            }
        } else {
            piece
        }
    }
}

/// Which of `stairs` equal parts of a cycle holds `phase`, and where that part ends.
fn stair(phase: f64, stairs: u32) -> (usize, f64) {
    let stair = ((phase * f64::from(stairs)) as u32).min(stairs - 1);
    (stair as usize, f64::from(stair + 1) / f64::from(stairs))
}

/// Up to about one stair a sample: finer ones would cost more and add only what cannot be heard.
fn stairs_for(period: f64) -> u32 {
    1 << (period as u32).clamp(8, STEPS as u32).ilog2()
}
