//! The waveforms heard when several are selected at once.
//!
//! The chip wires their twelve bits together, so a bit is high only where all of them agree. Low
//! bits then drag their neighbours down too, which is what makes these waves thin and spiky.

use std::sync::LazyLock;

use crate::{Chip, Waveform};

const BITS: usize = 12;

/// The most steps that a cycle is drawn in.
pub(super) const STEPS: usize = 512;

/// How the bits of one combination pull on each other. The figures are fitted to the harmonics
/// and levels measured from the chip's reference.
struct Pull {
    /// The share of a low bit's pull that is left one bit further up.
    upward: f32,
    /// The same, one bit further down.
    downward: f32,
    /// A high bit falls when the pull on it passes this.
    strength: f32,
}

const COMBINATIONS: [Waveform; 4] = [
    Waveform::SawTriangle,
    Waveform::PulseTriangle,
    Waveform::PulseSaw,
    Waveform::PulseSawTriangle,
];

const fn pull(upward: f32, downward: f32, strength: f32) -> Pull {
    Pull {
        upward,
        downward,
        strength,
    }
}

const PULLS_6581: [Pull; 4] = [
    pull(0.09, 0.49, 0.12),
    pull(0.85, 0.89, 1.89),
    pull(0.89, 0.99, 2.72),
    pull(0.78, 0.99, 1.3),
];
const PULLS_8580: [Pull; 4] = [
    pull(0.73, 1.0, 1.52),
    pull(0.67, 0.86, 1.26),
    pull(0.68, 0.73, 1.14),
    pull(0.39, 0.51, 0.24),
];

pub(super) static TABLES: LazyLock<Tables> =
    LazyLock::new(|| {
        let chips = [(Chip::Mos6581, PULLS_6581), (Chip::Mos8580, PULLS_8580)];
        Tables(chips.map(|(chip, pulls)| {
            std::array::from_fn(|i| Table::new(chip, COMBINATIONS[i], &pulls[i]))
        }))
    });

pub(super) struct Tables([[Table; 4]; 2]);

impl Tables {
    pub(super) fn get(&self, chip: Chip, waveform: Waveform) -> Option<&Table> {
        let combination = COMBINATIONS.iter().position(|&other| other == waveform)?;
        Some(&self.0[chip as usize][combination])
    }
}

/// Whether the combination pulls down the oscillator's own top bit. It then starts again halfway,
/// and sounds an octave high.
pub(super) fn loses_top_bit(chip: Chip, waveform: Waveform) -> bool {
    use Waveform::{PulseSaw, PulseSawTriangle, SawTriangle};
    chip == Chip::Mos6581 && matches!(waveform, SawTriangle | PulseSaw | PulseSawTriangle)
}

/// One cycle, with the pulse held high, as a running total: any stretch's mean is one subtraction.
pub(super) struct Table([f32; STEPS + 1]);

impl Table {
    fn new(chip: Chip, waveform: Waveform, pull: &Pull) -> Self {
        let counts = (1 << BITS) / if loses_top_bit(chip, waveform) { 2 } else { 1 };
        let per_step = counts / STEPS;
        let mut totals = [0.0; STEPS + 1];
        for step in 0..STEPS {
            let sum: u32 = (step * per_step..(step + 1) * per_step)
                .map(|count| pull.apply(wired(waveform, count as u32)))
                .sum();
            totals[step + 1] = totals[step] + sum as f32 / (per_step << (BITS - 1)) as f32;
        }
        Self(totals)
    }

    /// The mean level, from 0 to 2, of `count` steps from `first`.
    pub(super) fn mean(&self, first: usize, count: usize) -> f32 {
        (self.0[first + count] - self.0[first]) / count as f32
    }

    /// What the part of the cycle from `phase` on adds to the mean of the whole.
    pub(super) fn mean_from(&self, phase: f64) -> f32 {
        let position = phase.min(1.0) as f32 * STEPS as f32;
        let step = (position as usize).min(STEPS - 1);
        let before = self.0[step] + (position - step as f32) * self.mean(step, 1);
        (self.0[STEPS] - before) / STEPS as f32
    }
}

/// The bits on which the waveforms agree. Selecting the saw stops the triangle from folding.
fn wired(waveform: Waveform, count: u32) -> u32 {
    const ALL: u32 = (1 << BITS) - 1;
    match waveform {
        Waveform::PulseSaw => count,
        Waveform::PulseTriangle if count > ALL / 2 => !count << 1 & ALL,
        Waveform::PulseTriangle => count << 1,
        _ => count & count << 1,
    }
}

impl Pull {
    fn apply(&self, bits: u32) -> u32 {
        let low = |bit: usize| (!bits >> bit & 1) as f32;
        let mut pulls = [0.0; BITS];
        let (mut from_below, mut from_above) = (0.0, 0.0);
        for (up, down) in (0..BITS).zip((0..BITS).rev()) {
            pulls[up] += from_below;
            pulls[down] += from_above;
            from_below = (from_below + low(up)) * self.upward;
            from_above = (from_above + low(down)) * self.downward;
        }
        (0..BITS)
            .filter(|&bit| pulls[bit] <= self.strength)
            .map(|bit| bits & 1 << bit)
            .sum()
    }
}
