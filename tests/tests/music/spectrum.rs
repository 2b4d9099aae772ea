//! Renders steps as the product does, and finds the notes in the sound.

use std::f32::consts::TAU;

use app::Settings;
use dsp::{Patch, TeachingVoice};
use game::cue::{Passage, Reveal};
use game::topic::Step;
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftPlanner};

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

/// Its whole energy.
pub(crate) fn decibels(sound: &[f32]) -> f32 {
    10.0 * sound
        .iter()
        .map(|sample| sample * sample)
        .sum::<f32>()
        .log10()
}

pub(crate) struct Analyser {
    fft: std::sync::Arc<dyn Fft<f32>>,
    rate: f32,
}

impl Analyser {
    pub(crate) fn new(rate: f32) -> Self {
        let size = (2 * rate as usize).next_power_of_two();
        Self {
            fft: FftPlanner::new().plan_fft_forward(size),
            rate,
        }
    }

    /// The partials within `depth` decibels of the strongest, as fractional MIDI notes.
    pub(crate) fn partials(&self, sound: &[f32], depth: f32) -> Vec<f32> {
        let mut bins = vec![Complex::ZERO; self.fft.len()];
        for (index, (bin, sample)) in bins.iter_mut().zip(sound).enumerate() {
            bin.re = sample * (1.0 - (TAU * index as f32 / sound.len() as f32).cos());
        }
        self.fft.process(&mut bins);
        let power: Vec<f32> = bins[..bins.len() / 2]
            .iter()
            .map(Complex::norm_sqr)
            .collect();
        let floor = power.iter().copied().fold(0.0, f32::max) / 10_f32.powf(depth / 10.0);
        let peaks = (1..power.len() - 1).filter(|&at| {
            power[at] > floor && power[at] > power[at - 1] && power[at] >= power[at + 1]
        });
        let hertz = peaks.map(|at| at as f32 * self.rate / bins.len() as f32);
        hertz
            .map(|hertz| 69.0 + 12.0 * (hertz / 440.0).log2())
            .collect()
    }
}
