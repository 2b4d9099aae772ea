//! Hears chords in rendered audio, knowing nothing of how they were made.

use std::f64::consts::TAU;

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
        chroma[usize::from(note % 12)] += level(samples, SAMPLE_RATE.into(), note);
    }
    let fit = |root: usize, third: usize| -> f64 {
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

pub fn frequency_of(note: u8) -> f64 {
    440.0 * ((f64::from(note) - 69.0) / 12.0).exp2()
}

/// The amplitude of one MIDI note's fundamental.
pub fn level(samples: &[f32], sample_rate: f64, note: u8) -> f64 {
    let (hz, length) = (frequency_of(note), samples.len() as f64);
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let hann = 1.0 - (TAU * index as f64 / length).cos();
        let (sin, cos) = (TAU * hz * index as f64 / sample_rate).sin_cos();
        real += f64::from(sample) * hann * cos;
        imaginary += f64::from(sample) * hann * sin;
    }
    real.hypot(imaginary) * 2.0 / length
}

/// The pitch of a steady single note, which must cross zero upwards once a cycle.
pub fn frequency(samples: &[f32], sample_rate: f64) -> f64 {
    let peak = peak(samples);
    let (mut crossings, mut was_low) = (Vec::new(), false);
    for (index, pair) in samples.windows(2).enumerate() {
        // Waiting for a real trough passes over the ripple beside a sharp edge.
        was_low |= pair[0] < -peak / 2.0;
        if was_low && pair[0] < 0.0 && pair[1] >= 0.0 {
            crossings.push(index as f64 + f64::from(pair[0] / (pair[0] - pair[1])));
            was_low = false;
        }
    }
    let cycles = crossings.len() - 1;
    sample_rate * cycles as f64 / (crossings[cycles] - crossings[0])
}

/// The three strongest pitch classes from C2 to C6, counting up from C as 0.
fn triad(samples: &[f32], sample_rate: f64) -> [u8; 3] {
    let mut power = [0.0; 12];
    for note in 36..=84 {
        power[usize::from(note % 12)] += level(samples, sample_rate, note).powi(2);
    }
    let mut classes: Vec<u8> = (0..12).collect();
    classes.sort_by(|&a, &b| power[usize::from(b)].total_cmp(&power[usize::from(a)]));
    classes[..3].sort_unstable();
    [classes[0], classes[1], classes[2]]
}

/// What [`card`] should find in each chord of a card: I, IV and V of the major key on `tonic`.
pub fn card_triads(tonic: u8) -> [[u8; 3]; 3] {
    [0, 5, 7].map(|root| {
        let mut classes = [0, 4, 7].map(|interval| (tonic + root + interval) % 12);
        classes.sort_unstable();
        classes
    })
}

/// The triads of a card that starts with the first sample and is played at 120 beats a minute.
pub fn card(samples: &[f32], sample_rate: f64) -> [[u8; 3]; 3] {
    [0.0, 0.5, 1.0].map(|start| {
        let [from, to] = [start + 0.1, start + 0.4].map(|seconds| (seconds * sample_rate) as usize);
        triad(&samples[from..to], sample_rate)
    })
}
