//! Renders steps as the product does.

use app::Settings;
use dsp::{Patch, TeachingVoice};
use game::cue::{Passage, Reveal};
use game::topic::Step;

pub(crate) fn render(steps: &[Step], voice: TeachingVoice, tempo_bpm: f32, rate: f32) -> Vec<f32> {
    let mut passage = Passage::new(steps.to_vec(), Reveal::Nothing);
    (passage.voice, passage.tempo_bpm) = (Some(voice), Some(tempo_bpm));
    dsp::render_phrase(
        &app::phrase(&passage, &Settings::default(), &Patch::default()),
        rate,
    )
}

/// The steady middle of each step.
pub(crate) fn held_parts<'a>(
    sound: &'a [f32],
    steps: &[Step],
    samples_per_beat: f32,
) -> Vec<&'a [f32]> {
    let mut start = 0.0;
    let part = |step: &Step| {
        let at = |share: f32| ((start + step.beats * share) * samples_per_beat) as usize;
        let held = &sound[at(0.12)..at(0.85).min(sound.len())];
        start += step.beats;
        held
    };
    steps.iter().map(part).collect()
}
