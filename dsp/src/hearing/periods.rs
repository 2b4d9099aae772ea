//! The periods at which a window of sound repeats, by Boersma's (1993) normalised autocorrelation.

use std::f32::consts::PI;

use super::input::RATE;

/// 46 ms, which holds three periods of the lowest note.
pub(super) const WINDOW: usize = 736;
pub(super) const CANDIDATES: usize = 6;
/// From a whistle's 4,000 Hz to a bass's 62 Hz.
const SHORTEST_LAG: usize = 4;
const LONGEST_LAG: usize = 258;
/// A sound that repeats does so at twice its period too, so a higher candidate counts for more.
const PER_OCTAVE: f32 = 0.08;
/// The G under middle C, which gains nothing by that.
const MIDDLE_OCTAVES: f32 = 7.6;
const LANES: usize = 16;

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Candidate {
    /// Above 1 Hz.
    pub octaves: f32,
    /// About 1 for a sound that repeats exactly, and 0 where there is no candidate.
    pub strength: f32,
}

pub(super) struct Periods {
    taper: [f32; WINDOW],
    /// The taper's own autocorrelation, by which the sound's is divided.
    of_taper: [f32; LONGEST_LAG + 2],
}

impl Periods {
    pub(super) fn new() -> Self {
        let hann = |index: usize| (PI * (index as f32 + 0.5) / WINDOW as f32).sin().powi(2);
        let taper = std::array::from_fn(hann);
        Self {
            taper,
            of_taper: autocorrelation(&taper),
        }
    }

    /// The strongest first, and the window's mean power.
    pub(super) fn of(&self, sound: &[f32; WINDOW]) -> ([Candidate; CANDIDATES], f32) {
        let mut likeness = autocorrelation(&std::array::from_fn(|it| sound[it] * self.taper[it]));
        let power = (likeness[0] / self.of_taper[0]).max(f32::MIN_POSITIVE);
        for (likeness, of_taper) in likeness.iter_mut().zip(self.of_taper) {
            *likeness /= of_taper * power;
        }
        let mut best = [Candidate::default(); CANDIDATES];
        for lag in SHORTEST_LAG..=LONGEST_LAG {
            let around @ [before, here, after] = [lag - 1, lag, lag + 1].map(|it| likeness[it]);
            if here > 0.0 && here > before && here >= after {
                let candidate = peak(lag, around);
                let place = best.partition_point(|it| it.strength >= candidate.strength);
                if place < CANDIDATES {
                    best[place..].rotate_right(1);
                    best[place] = candidate;
                }
            }
        }
        (best, power)
    }
}

/// Fits a cosine, which is exact for a whistle, whose period is only a few samples.
fn peak(lag: usize, [before, here, after]: [f32; 3]) -> Candidate {
    let step = ((before + after) / (2.0 * here))
        .clamp(-0.999, 0.999_999)
        .acos();
    let phase = ((after - before) / (2.0 * here * step.sin())).atan();
    let (lag, height) = (
        lag as f32 + (phase / step).clamp(-0.5, 0.5),
        here / phase.cos(),
    );
    // A change of level can lift a peak over 1, and it is then no better for it.
    let height = height.min(1.0 / height);
    let octaves = (RATE as f32 / lag).log2();
    Candidate {
        octaves,
        strength: height + PER_OCTAVE * (octaves - MIDDLE_OCTAVES),
    }
}

fn autocorrelation(sound: &[f32; WINDOW]) -> [f32; LONGEST_LAG + 2] {
    let mut padded = [0.0; WINDOW + LANES];
    padded[..WINDOW].copy_from_slice(sound);
    std::array::from_fn(|lag| {
        let mut sums = [0.0; LANES];
        let (early, late) = (
            sound.as_chunks::<LANES>().0,
            padded[lag..].as_chunks::<LANES>().0,
        );
        for (early, late) in early.iter().zip(late) {
            for lane in 0..LANES {
                sums[lane] += early[lane] * late[lane];
            }
        }
        sums.iter().sum()
    })
}
