//! Renders a phrase with no device.

use crate::{Phrase, Report, engine};

/// The sound of `phrase` in mono, from its first sample to the end of its release tail.
pub fn render_phrase(phrase: &Phrase, sample_rate: f32) -> Vec<f32> {
    const BLOCK: usize = 512;
    let (mut engine, mut remote) = engine(sample_rate);
    engine.set_patch(&phrase.patch);
    remote.play(phrase);
    let (mut left, mut right) = ([0.0; BLOCK], [0.0; BLOCK]);
    let mut sound = Vec::new();
    let mut finished_at = None;
    while finished_at.is_none() || !remote.monitor().silent {
        engine.render(&mut left, &mut right, |_, _| true);
        sound.extend(
            left.iter()
                .zip(right)
                .map(|(left, right)| (left + right) / 2.0),
        );
        while let Some(report) = remote.poll() {
            if let Report::Finished { at_sample, .. } = report {
                finished_at = Some(at_sample as usize);
            }
        }
    }
    sound.drain(..engine.latency_samples() as usize);
    let heard = sound
        .iter()
        .rposition(|&sample| sample != 0.0)
        .map_or(0, |last| last + 1);
    sound.resize(heard.max(finished_at.unwrap_or(0)), 0.0);
    sound
}
