//! The two-pole multimode filter, run for four voices at once in SIMD lanes.
//!
//! It is a state-variable filter with trapezoidal integrators, so it stays stable and in tune
//! however fast its cutoff moves.

use std::f32::consts::PI;

use wide::f32x4;

use crate::cell::{INAUDIBLE, Span};
use crate::lanes::{LANES, add};
use crate::{Chip, FilterMode, Patch};

/// The highest cutoff as a share of the voices' rate: just under the output's Nyquist frequency.
const HIGHEST_CUTOFF: f32 = 0.24;

/// The 6581 loses resonance as it is driven: this much damping at a band-pass level of 1.
const DRIVEN_DAMPING: f32 = 0.12;

/// The 6581's low-pass output bends by these multiples of its square and cube.
const BEND: (f32, f32) = (0.03, 0.035);

/// The level at which that bend has gone flat, and past which it is held.
const BEND_LIMIT: f32 = 2.8;

/// The saturation fades out as the cutoff passes this. The chip's too is strongest at low cutoffs,
/// and at high ones its products would alias even at twice the output rate.
const CLEAN_ABOVE_HZ: f32 = 4500.0;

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

/// The filters of four voices.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Filters {
    band: f32x4,
    low: f32x4,
    /// What the band-pass state keeps of itself, and how the input moves the first and the second.
    weights: [f32x4; 3],
    /// The share of the saturation that is left at this cutoff.
    heat: f32x4,
    /// What the weights were worked out for.
    tuned_to: ([f32; LANES], f32),
}

impl Filters {
    /// `cutoffs` are base-2 logarithms of a share of the voices' rate.
    #[inline]
    pub(super) fn tune(&mut self, cutoffs: [f32; LANES], damping: f32, voice_rate: f32) {
        if self.tuned_to == (cutoffs, damping) {
            return;
        }
        self.tuned_to = (cutoffs, damping);
        let angle = f32x4::from_array(cutoffs)
            .exp2()
            .fast_min(f32x4::splat(HIGHEST_CUTOFF))
            * PI;
        // A Padé approximant of the tangent, good to 0.03% up to the highest cutoff.
        let square = angle * angle;
        let gain = angle * (15.0 - square) / (15.0 - square * 6.0);
        let scale = 2.0 / (gain * (gain + damping) + 1.0);
        self.weights = [scale - 1.0, gain * scale, gain * gain * scale];
        let height = square * (voice_rate / (PI * CLEAN_ABOVE_HZ)).powi(2);
        self.heat = 1.0 / (height * height * height + 1.0);
    }

    pub(super) fn is_ringing(&self, lane: usize) -> bool {
        self.band.as_array()[lane].abs() + self.low.as_array()[lane].abs() > INAUDIBLE
    }

    /// Empties a lane, before its dying tail reaches the slow, denormal numbers.
    pub(super) fn clear(&mut self, lane: usize) {
        self.band.as_mut_array()[lane] = 0.0;
        self.low.as_mut_array()[lane] = 0.0;
    }

    pub(super) fn clear_all(&mut self) {
        (self.band, self.low) = (f32x4::ZERO, f32x4::ZERO);
    }

    #[inline(always)]
    fn tick<const DRIVEN: bool, const LOW_PASS: bool>(
        &mut self,
        voices: f32x4,
        mix: &Outputs,
    ) -> f32x4 {
        let held = |level: f32x4, limit: f32| {
            level
                .fast_max(f32x4::splat(-limit))
                .fast_min(f32x4::splat(limit))
        };
        let mut input = voices;
        if DRIVEN {
            let band = held(self.band, BEND_LIMIT);
            input -= (band * band) * (band * mix.driven_damping);
        }
        let [kept, first, second] = self.weights;
        let difference = input - self.low;
        let next_band = kept * self.band + first * difference;
        let next_low = (self.low + first * self.band) + second * difference;
        // Each output lies halfway between its states; these are twice that.
        let (band, low) = (self.band + next_band, self.low + next_low);
        (self.band, self.low) = (next_band, next_low);

        let output = if LOW_PASS {
            low * mix.low
        } else {
            input * mix.input + band * mix.band + low * mix.low
        };
        if DRIVEN {
            let low = held(low, 2.0 * BEND_LIMIT);
            output - low * low * (mix.square + mix.cube * low)
        } else {
            output
        }
    }
}

/// A [`Tone`] in the form that the inner loop wants, which has its outputs doubled.
struct Outputs {
    input: f32x4,
    band: f32x4,
    low: f32x4,
    driven_damping: f32x4,
    square: f32x4,
    cube: f32x4,
}

impl Outputs {
    /// The high-pass is what is left of the input without the other two outputs.
    fn new(tone: &Tone, filters: &Filters) -> Self {
        let drive = filters.heat * tone.drive;
        Self {
            input: f32x4::splat(tone.dry + tone.high),
            band: f32x4::splat((tone.band - tone.high * tone.damping) / 2.0),
            low: f32x4::splat((tone.low - tone.high) / 2.0),
            driven_damping: drive * DRIVEN_DAMPING,
            square: drive * (tone.low * BEND.0 / 4.0),
            cube: drive * (tone.low * BEND.1 / 8.0),
        }
    }
}

/// Filters four voices for each of `filters`, and adds them all to `sum`.
///
/// Each sample waits on the one before, so a second set of four runs almost free in the gaps.
pub(super) fn run<const SETS: usize>(
    filters: &mut [Filters; SETS],
    tone: &Tone,
    voices: &[[Span; LANES]],
    sum: &mut Span,
) {
    let Some(voices) = voices.first_chunk() else {
        return;
    };
    let is_low_pass = tone.dry == 0.0 && tone.band == 0.0 && tone.high == 0.0;
    match (tone.drive > 0.0, is_low_pass) {
        (true, true) => run_as::<SETS, true, true>(filters, tone, voices, sum),
        (true, false) => run_as::<SETS, true, false>(filters, tone, voices, sum),
        (false, true) => run_as::<SETS, false, true>(filters, tone, voices, sum),
        (false, false) => run_as::<SETS, false, false>(filters, tone, voices, sum),
    }
}

/// Compiled apart for each case, so that none pays for what it does not use.
#[inline(never)]
fn run_as<const SETS: usize, const DRIVEN: bool, const LOW_PASS: bool>(
    filters: &mut [Filters; SETS],
    tone: &Tone,
    voices: &[[Span; LANES]; SETS],
    sum: &mut Span,
) {
    let mixes = filters.each_ref().map(|set| Outputs::new(tone, set));
    let mut running = *filters;
    for (at, four) in sum.as_chunks_mut().0.iter_mut().enumerate() {
        // Voices arrive four samples to a vector; the filter wants four voices to a vector.
        let mut inputs = [[f32x4::ZERO; LANES]; SETS];
        for (input, [a, b, c, d]) in inputs.iter_mut().zip(voices) {
            let samples = |voice: &Span| f32x4::from_array(voice.as_chunks().0[at]);
            *input = f32x4::transpose([samples(a), samples(b), samples(c), samples(d)]);
        }
        // Adding to negative zero changes nothing, so the compiler leaves the first sum out.
        let mut outputs = [f32x4::splat(-0.0); LANES];
        for (sample, output) in outputs.iter_mut().enumerate() {
            for ((set, input), mix) in running.iter_mut().zip(&inputs).zip(&mixes) {
                *output += set.tick::<DRIVEN, LOW_PASS>(input[sample], mix);
            }
        }
        let [a, b, c, d] = f32x4::transpose(outputs);
        add(four, (a + b) + (c + d));
    }
    *filters = running;
}
