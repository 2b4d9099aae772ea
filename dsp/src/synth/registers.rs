//! The steps in which the chip's registers set a pitch, a width and a cutoff.

use crate::{Chip, ChipMode};

pub(super) const PAL_CLOCK_HZ: f32 = 985_248.0;
const NTSC_CLOCK_HZ: f32 = 1_022_727.0;

/// The oscillator adds its 16-bit frequency to a 24-bit phase in each cycle of the clock.
const PHASE_COUNTS: f64 = (1 << 24) as f64;

const WIDTH_COUNTS: f32 = (1 << 12) as f32;

/// The 11-bit cutoff register against hertz, measured from the chips' reference.
const CUTOFFS_6581: &[(f32, f32)] = &[
    (64.0, 259.0),
    (128.0, 266.0),
    (256.0, 407.0),
    (384.0, 1304.0),
    (512.0, 2064.0),
    (640.0, 3938.0),
    (896.0, 8234.0),
    (1152.0, 11_507.0),
    (1408.0, 15_020.0),
    (1792.0, 19_157.0),
];
const CUTOFFS_8580: &[(f32, f32)] = &[
    (1.0, 6.9),
    (256.0, 1772.0),
    (1024.0, 7179.0),
    (2047.0, 14_594.0),
];

impl ChipMode {
    pub(super) fn clock_hz(self) -> Option<f32> {
        match self {
            Self::Off => None,
            Self::Pal => Some(PAL_CLOCK_HZ),
            Self::Ntsc => Some(NTSC_CLOCK_HZ),
        }
    }

    /// The nearest frequency that can be set.
    #[inline]
    pub(super) fn frequency(self, hz: f64) -> f64 {
        self.clock_hz().map_or(hz, |clock| {
            let step_hz = f64::from(clock) / PHASE_COUNTS;
            (hz / step_hz).round().clamp(1.0, u16::MAX.into()) * step_hz
        })
    }

    /// The nearest share of a cycle that can be set, short of those that would be silent.
    #[inline]
    pub(super) fn width(self, width: f32) -> f32 {
        match (self, width.clamp(0.01, 0.99)) {
            (Self::Off, width) => width,
            (_, width) => (width * WIDTH_COUNTS).round() / WIDTH_COUNTS,
        }
    }
}

/// The nearest cutoff that can be set on `chip`.
pub(super) fn cutoff(chip: Chip, hz: f32) -> f32 {
    let curve = match chip {
        Chip::Mos6581 => CUTOFFS_6581,
        Chip::Mos8580 => CUTOFFS_8580,
    };
    let upper = curve
        .partition_point(|point| point.1 < hz)
        .clamp(1, curve.len() - 1);
    let ((first, lowest), (last, highest)) = (curve[upper - 1], curve[upper]);
    let step_hz = (highest - lowest) / (last - first);
    lowest + ((hz.clamp(lowest, highest) - lowest) / step_hz).round() * step_hz
}
