//! Measurements of rendered sound.

use std::f64::consts::TAU;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use crate::rig::RATE;

pub(crate) fn hz(note: impl Into<f64>) -> f64 {
    440.0 * ((note.into() - 69.0) / 12.0).exp2()
}

pub(crate) fn db(ratio: impl Into<f64>) -> f64 {
    20.0 * ratio.into().max(1e-12).log10()
}

pub(crate) fn peak(sound: &[f32]) -> f32 {
    sound
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub(crate) fn rms(sound: &[f32]) -> f64 {
    let energy: f64 = sound.iter().map(|&sample| f64::from(sample).powi(2)).sum();
    (energy / sound.len() as f64).sqrt()
}

/// The largest change from one sample to the next.
pub(crate) fn steepest(sound: &[f32]) -> f32 {
    sound
        .windows(2)
        .fold(0.0, |most, pair| most.max((pair[1] - pair[0]).abs()))
}

pub(crate) fn is_silence(sound: &[f32]) -> bool {
    sound.iter().all(|&sample| sample == 0.0)
}

/// The highest less the lowest.
pub(crate) fn spread(values: impl IntoIterator<Item = f64>) -> f64 {
    let (low, high) = values
        .into_iter()
        .fold((f64::MAX, f64::MIN), |(low, high), value| {
            (low.min(value), high.max(value))
        });
    high - low
}

/// The pitch of each cycle of a simple wave, as a MIDI note with a fraction.
pub(crate) fn pitches(sound: &[f32]) -> Vec<f64> {
    let rising = sound
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f64> = rising
        .map(|(index, pair)| index as f64 + f64::from(pair[0] / (pair[0] - pair[1])))
        .collect();
    times
        .windows(2)
        .map(|pair| 69.0 + 12.0 * (f64::from(RATE) / (pair[1] - pair[0]) / 440.0).log2())
        .collect()
}

pub(crate) struct Spectrum {
    /// The amplitude of a sine centred on each bin.
    bins: Vec<f64>,
    bin_hz: f64,
}

impl Spectrum {
    /// Bins each side of a line that its window spreads it over.
    const SKIRT: f64 = 12.0;

    pub(crate) fn of(sound: &[f32]) -> Self {
        Self::at(RATE, sound)
    }

    pub(crate) fn at(rate: f32, sound: &[f32]) -> Self {
        // A Gaussian window: its leakage is below -150 dB, and its peak in decibels is an exact
        // parabola, so three bins give a line's frequency and level.
        let length = sound.len() as f64;
        let width = length / 12.0;
        let window = |index: usize| (-0.5 * ((index as f64 - length / 2.0) / width).powi(2)).exp();
        let mut bins: Vec<_> = sound
            .iter()
            .enumerate()
            .map(|(index, &sample)| Complex::from(f64::from(sample) * window(index)))
            .collect();
        FftPlanner::new()
            .plan_fft_forward(bins.len())
            .process(&mut bins);
        let scale = 2.0 / (width * TAU.sqrt());
        Self {
            bins: bins[..bins.len() / 2]
                .iter()
                .map(|bin| bin.norm() * scale)
                .collect(),
            bin_hz: f64::from(rate) / length,
        }
    }

    /// The frequency, and the level in dB, of the strongest line within two bins of `near`.
    pub(crate) fn line(&self, near: f64) -> (f64, f64) {
        let centre = (near / self.bin_hz).round() as usize;
        let top = (centre - 2..=centre + 2)
            .max_by(|&a, &b| self.bins[a].total_cmp(&self.bins[b]))
            .unwrap();
        let [before, at, after] = [top - 1, top, top + 1].map(|bin| db(self.bins[bin]));
        let shift = if at > before.max(after) {
            (before - after) / (2.0 * (before - 2.0 * at + after))
        } else {
            0.0
        };
        (
            (top as f64 + shift) * self.bin_hz,
            at - (before - after) * shift / 4.0,
        )
    }

    pub(crate) fn level(&self, near: f64) -> f64 {
        self.line(near).1
    }

    /// Whether a note sounds at anything like a voice's level.
    pub(crate) fn has(&self, note: u8) -> bool {
        self.level(hz(note)) > -45.0
    }

    pub(crate) fn strongest(&self) -> f64 {
        db(self.bins.iter().copied().fold(0.0, f64::max))
    }

    /// The level of the highest bin, from 20 Hz to 20 kHz, that belongs to no multiple of `f0`.
    pub(crate) fn between_harmonics(&self, f0: f64) -> f64 {
        let stray = self.bins.iter().enumerate().filter(|&(bin, _)| {
            let hz = bin as f64 * self.bin_hz;
            (20.0..20_000.0).contains(&hz)
                && (hz - (hz / f0).round() * f0).abs() > Self::SKIRT * self.bin_hz
        });
        db(stray.map(|(_, &level)| level).fold(0.0, f64::max))
    }

    /// The power in a band, in dB for each bin.
    pub(crate) fn density(&self, low: f64, high: f64) -> f64 {
        let band = &self.bins[(low / self.bin_hz) as usize..(high / self.bin_hz) as usize];
        db((band.iter().map(|level| level * level).sum::<f64>() / band.len() as f64).sqrt())
    }
}
