//! Which notes some pitches stand for, from a singer who is flat or sharp, and who drifts.

use std::collections::BTreeSet;

// A reading costs the squares of the semitones that are left over, and these for what is forgiven.
const FOR_STARTING_OUT_OF_KEY: f32 = 0.5;
/// With no key, any start will do. This only picks the nearest names.
const FOR_STARTING_ANYWHERE: f32 = 0.02;
const FOR_DRIFTING: f32 = 0.3;
/// What it costs to take a note for the one 60 cents away and not the one 40 away, where it is alone
/// or one of two, and where others show the singer's tuning.
const DOUBT: [f32; 2] = [0.07, 0.2];

/// The likeliest MIDI notes, and then any that are nearly as likely. There is always one reading.
pub(crate) fn tunings(pitches: &[f32], has_key: bool) -> Vec<Vec<u8>> {
    let last = pitches.len().saturating_sub(1).max(1) as f32;
    let starts = (-6..=6).map(|tenths| tenths as f32 / 10.0);
    let errors = starts.flat_map(|start| (-4..=4).map(move |fifths| (start, fifths as f32 / 5.0)));
    let corrected = |(start, drift): (f32, f32)| {
        let places = pitches.iter().enumerate();
        places.map(move |(index, pitch)| pitch - start - drift * index as f32 / last)
    };
    let for_starting = match has_key {
        true => FOR_STARTING_OUT_OF_KEY,
        false => FOR_STARTING_ANYWHERE,
    };
    let cost = |notes: &[u8], error @ (start, drift): (f32, f32)| {
        let left = corrected(error).zip(notes);
        let left = left.map(|(pitch, &note)| (pitch - f32::from(note)).powi(2));
        left.sum::<f32>() + for_starting * start * start + FOR_DRIFTING * drift * drift
    };
    let rounded = |error| Vec::from_iter(corrected(error).map(|it| (it.round() as u8).min(127)));
    let with_cost = |notes: Vec<u8>| {
        let costs = errors.clone().map(|error| cost(&notes, error));
        (costs.fold(f32::MAX, f32::min), notes)
    };
    let readings = BTreeSet::from_iter(errors.clone().map(rounded));
    let mut readings = Vec::from_iter(readings.into_iter().map(with_cost));
    readings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let most = readings[0].0 + DOUBT[usize::from(pitches.len() > 2)];
    let likely = readings.into_iter().take_while(|it| it.0 <= most);
    likely.map(|it| it.1).collect()
}
