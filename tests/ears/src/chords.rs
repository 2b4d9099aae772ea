//! The chords in a sound. Pitch classes count up from C as 0.

use std::ops::RangeInclusive;

use crate::spectrum::Spectrum;

/// The root of the major or minor triad that best explains a fifth of a second of sound.
pub fn chord_root(rate: impl Into<f64>, sound: &[f32]) -> u8 {
    let strengths = pitch_classes(rate.into(), sound, 40..=83, 1);
    let fit = |root: usize, third: usize| -> f64 {
        let notes = [0, third, 7].map(|above| strengths[(root + above) % 12]);
        notes.iter().product()
    };
    let best = |root: usize| fit(root, 3).max(fit(root, 4));
    (0..12)
        .max_by(|&a, &b| best(a).total_cmp(&best(b)))
        .unwrap_or(0) as u8
}

/// The triads of a card that starts with the first sample and is played at 120 beats a minute.
pub fn card(rate: impl Into<f64>, sound: &[f32]) -> [[u8; 3]; 3] {
    let rate = rate.into();
    [0.0, 0.5, 1.0].map(|start| {
        let [from, to] = [start + 0.1, start + 0.4].map(|seconds| (seconds * rate) as usize);
        triad(rate, &sound[from..to])
    })
}

/// What [`card`] should find in each chord of a card: I, IV and V of the major key on `tonic`.
pub fn card_triads(tonic: u8) -> [[u8; 3]; 3] {
    [0, 5, 7].map(|root| {
        let mut classes = [0, 4, 7].map(|interval| (tonic + root + interval) % 12);
        classes.sort_unstable();
        classes
    })
}

/// The three strongest pitch classes from C2 to C6.
fn triad(rate: f64, sound: &[f32]) -> [u8; 3] {
    let power = pitch_classes(rate, sound, 36..=84, 2);
    let mut classes: Vec<u8> = (0..12).collect();
    classes.sort_by(|&a, &b| power[usize::from(b)].total_cmp(&power[usize::from(a)]));
    classes[..3].sort_unstable();
    [classes[0], classes[1], classes[2]]
}

/// For each pitch class, the sum of its notes' amplitudes, each raised to `exponent`.
fn pitch_classes(rate: f64, sound: &[f32], notes: RangeInclusive<u8>, exponent: i32) -> [f64; 12] {
    let (spectrum, mut sums) = (Spectrum::of_notes(rate, sound), [0.0; 12]);
    for note in notes {
        sums[usize::from(note % 12)] += spectrum.amplitude(note).powi(exponent);
    }
    sums
}
