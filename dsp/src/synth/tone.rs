//! The filter's mode and resonance, on either chip.

use std::f32::consts::SQRT_2;

use crate::{Chip, FilterMode, Patch};

/// What the voices of a patch share of their filters. Every field can be faded, so changes of
/// mode and chip do not click.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Tone {
    /// 1/Q.
    pub(super) damping: f32,
    /// The shares of the unfiltered voice and of each output.
    pub(super) dry: f32,
    pub(super) low: f32,
    pub(super) band: f32,
    pub(super) high: f32,
    /// 1 for the 6581's saturation, 0 for none.
    pub(super) drive: f32,
}

impl Tone {
    pub(super) fn new(patch: &Patch) -> Self {
        let resonance = f32::from(patch.resonance_step);
        // Fitted to the reference: the 8580's Q doubles every eight steps, while the 6581's
        // damping falls in a straight line and its passband is 2 to 3.5 dB down.
        let (damping, gain, drive) = match patch.chip {
            Chip::Mos6581 => (1.41 - 0.0625 * resonance, 0.667 + 0.008 * resonance, 1.0),
            Chip::Mos8580 => (((4.0 - resonance) / 8.0).exp2(), 1.0, 0.0),
        };
        let [dry, low, band, high] = match patch.filter {
            FilterMode::Off => [1.0, 0.0, 0.0, 0.0],
            FilterMode::LowPass => [0.0, gain, 0.0, 0.0],
            FilterMode::BandPass => [0.0, 0.0, gain, 0.0],
            FilterMode::HighPass => [0.0, 0.0, 0.0, gain],
            FilterMode::Notch => [0.0, gain, 0.0, gain],
        };
        Self {
            damping,
            dry,
            low,
            band,
            high,
            drive,
        }
    }

    /// The damping with the resonance `steps` higher, as far as the chip's own range goes.
    pub(super) fn damping_with(&self, steps: f32) -> f32 {
        if steps == 0.0 {
            return self.damping;
        }
        let of_6581 = (self.damping - 0.0625 * steps).clamp(0.4725, 1.41);
        let of_8580 = (self.damping * (-steps / 8.0).exp2()).clamp(0.3856, SQRT_2);
        of_8580 + self.drive * (of_6581 - of_8580)
    }

    pub(super) fn is_bypassed(&self) -> bool {
        self.low == 0.0 && self.band == 0.0 && self.high == 0.0
    }

    pub(super) fn fields(&mut self) -> [&mut f32; 6] {
        let Self {
            damping,
            dry,
            low,
            band,
            high,
            drive,
        } = self;
        [damping, dry, low, band, high, drive]
    }
}
