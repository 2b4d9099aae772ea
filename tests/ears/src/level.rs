//! How loud a sound is.

pub fn db(ratio: impl Into<f64>) -> f64 {
    20.0 * ratio.into().max(1e-12).log10()
}

/// Fails on a sample that is no number, which `max` would pass over.
pub fn peak(sound: &[f32]) -> f32 {
    assert!(sound.iter().all(|sample| sample.is_finite()));
    sound
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn rms(sound: &[f32]) -> f64 {
    (energy(sound) / sound.len() as f64).sqrt()
}

/// Grows with the sound's length as well as its level.
pub fn energy_db(sound: &[f32]) -> f32 {
    db(energy(sound).sqrt()) as f32
}

fn energy(sound: &[f32]) -> f64 {
    sound.iter().map(|&sample| f64::from(sample).powi(2)).sum()
}

/// The largest change from one sample to the next.
pub fn steepest(sound: &[f32]) -> f32 {
    sound
        .windows(2)
        .fold(0.0, |most, pair| most.max((pair[1] - pair[0]).abs()))
}

pub fn is_silence(sound: &[f32]) -> bool {
    sound.iter().all(|&sample| sample == 0.0)
}

/// The highest less the lowest.
pub fn spread(values: impl IntoIterator<Item = f64>) -> f64 {
    let (low, high) = values
        .into_iter()
        .fold((f64::MAX, f64::MIN), |(low, high), value| {
            (low.min(value), high.max(value))
        });
    high - low
}
