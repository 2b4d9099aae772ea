//! The pitch of a single note, from where it crosses zero.

use crate::level::peak;

pub fn hz(note: impl Into<f64>) -> f64 {
    440.0 * ((note.into() - 69.0) / 12.0).exp2()
}

/// As a MIDI note with a fraction.
pub(crate) fn note_at(hz: f64) -> f64 {
    69.0 + 12.0 * (hz / 440.0).log2()
}

/// The pitch of each cycle of a simple wave, as a MIDI note with a fraction.
pub fn pitches(rate: impl Into<f64>, sound: &[f32]) -> Vec<f64> {
    let (rate, starts) = (rate.into(), cycle_starts(sound, 0.0));
    Vec::from_iter(
        starts
            .windows(2)
            .map(|pair| note_at(rate / (pair[1] - pair[0]))),
    )
}

/// The pitch of a steady note, in hertz.
pub fn frequency(rate: impl Into<f64>, sound: &[f32]) -> f64 {
    // Waiting for a real trough passes over the ripple beside a sharp edge.
    let starts = cycle_starts(sound, -peak(sound) / 2.0);
    let cycles = starts.len() - 1;
    rate.into() * cycles as f64 / (starts[cycles] - starts[0])
}

/// Where the sound rises through zero, in samples, each time that it has been below `trough`.
fn cycle_starts(sound: &[f32], trough: f32) -> Vec<f64> {
    let (mut starts, mut was_low) = (Vec::new(), false);
    for (index, pair) in sound.windows(2).enumerate() {
        was_low |= pair[0] < trough;
        if was_low && pair[0] < 0.0 && pair[1] >= 0.0 {
            starts.push(index as f64 + f64::from(pair[0] / (pair[0] - pair[1])));
            was_low = false;
        }
    }
    starts
}
