//! How the oscillators of one note are detuned and spread.

use super::channel::pan_gains;
use crate::{ChipMode, Patch};

pub(super) const COPIES: usize = Patch::MOST_UNISON as usize;

/// Every field can be faded, so a change of count does not click.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Unison {
    semitones: [f32; COPIES],
    /// Left and right.
    pub(super) gains: [[f32; 2]; COPIES],
}

impl Unison {
    pub(super) fn new(patch: &Patch) -> Self {
        let mut unison = Self {
            semitones: [0.0; COPIES],
            gains: [[0.0; 2]; COPIES],
        };
        let count = usize::from(patch.unison);
        if count == 1 || patch.chip_mode != ChipMode::Off {
            unison.gains[0] = [1.0; 2];
            return unison;
        }
        for copy in 0..count {
            let place = 2.0 * copy as f32 / (count - 1) as f32 - 1.0;
            // At even steps they would all come into phase together, again and again.
            let detune = place * (0.7 + 0.3 * place.abs());
            unison.semitones[copy] = detune * patch.unison_detune_cents / 100.0;
            // Every other pair changes sides, or the left would be flat and the right sharp.
            let is_crossed = copy.min(count - 1 - copy) % 2 == 1;
            let pan = if is_crossed { -place } else { place } * patch.unison_spread_percent / 100.0;
            unison.gains[copy] = pan_gains((count as f32).sqrt().recip(), pan);
        }
        unison
    }

    pub(super) fn fields(&mut self) -> impl Iterator<Item = &mut f32> {
        self.semitones
            .iter_mut()
            .chain(self.gains.as_flattened_mut())
    }
}

/// A [`Unison`] as it moves through one cell.
pub(super) struct Spread {
    /// How many copies are heard.
    pub(super) count: usize,
    /// Whether they are more than one oscillator left as it is.
    pub(super) is_on: bool,
    /// Whether left and right differ.
    pub(super) is_wide: bool,
    pub(super) is_moving: bool,
    pub(super) ratios: [f64; COPIES],
    pub(super) from: [[f32; 2]; COPIES],
    pub(super) to: [[f32; 2]; COPIES],
}

impl Spread {
    pub(super) fn new(from: [[f32; 2]; COPIES], unison: &Unison) -> Self {
        let to = unison.gains;
        let is_heard = |&copy: &usize| from[copy] != [0.0; 2] || to[copy] != [0.0; 2];
        let count = (0..COPIES).rfind(is_heard).map_or(1, |last| last + 1);
        let is_on = count > 1 || [from[0], to[0]] != [[1.0; 2]; 2] || unison.semitones[0] != 0.0;
        let ratio = |semitones: f32| (f64::from(semitones) / 12.0).exp2();
        Self {
            count,
            is_on,
            is_wide: from.iter().chain(&to).any(|[left, right]| left != right),
            is_moving: from != to,
            ratios: if is_on {
                unison.semitones.map(ratio)
            } else {
                [1.0; COPIES]
            },
            from,
            to,
        }
    }
}
