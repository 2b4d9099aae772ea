//! Hears chords in rendered audio, knowing nothing of how they were made.

use std::f32::consts::TAU;

use crate::SAMPLE_RATE;

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The root's pitch class of the major or minor triad that best explains the sound. It takes about a
/// fifth of a second.
pub fn chord_root(samples: &[f32]) -> u8 {
    let mut chroma = [0.0; 12];
    for note in 40..84 {
        chroma[note % 12] += level(samples, note as f32);
    }
    let fit = |root: usize, third: usize| -> f32 {
        [0, third, 7]
            .map(|above| chroma[(root + above) % 12])
            .iter()
            .product()
    };
    let best = |root: usize| fit(root, 3).max(fit(root, 4));
    (0..12)
        .max_by(|&a, &b| best(a).total_cmp(&best(b)))
        .unwrap_or(0) as u8
}

/// The strength of one MIDI note's fundamental, under a Hann window.
fn level(samples: &[f32], note: f32) -> f32 {
    let radians = TAU * 440.0 * ((note - 69.0) / 12.0).exp2() / SAMPLE_RATE;
    let (mut real, mut imaginary) = (0.0, 0.0f32);
    for (index, sample) in samples.iter().enumerate() {
        let window = 1.0 - (TAU * index as f32 / samples.len() as f32).cos();
        let (sin, cos) = (radians * index as f32).sin_cos();
        real += sample * window * cos;
        imaginary += sample * window * sin;
    }
    imaginary.hypot(real)
}
