//! The frequencies in a sound.

use std::f64::consts::TAU;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use crate::level::{db, rms};
use crate::pitch::{hz, note_at};

pub struct Spectrum {
    /// The amplitude of a sine centred on each bin.
    bins: Vec<f64>,
    bin_hz: f64,
}

impl Spectrum {
    /// Bins each side of a line that the Gaussian window spreads it over.
    const SKIRT: f64 = 12.0;

    /// For exact levels and faint lines. The window is Gaussian: its leakage is below -150 dB, and
    /// its peak in decibels is an exact parabola, so three bins give a line's frequency and level.
    pub fn of(rate: impl Into<f64>, sound: &[f32]) -> Self {
        let gaussian = |share: f64| (-0.5 * (12.0 * (share - 0.5)).powi(2)).exp();
        Self::windowed(rate.into(), sound, sound.len(), gaussian)
    }

    /// For telling apart the notes of a short chord, which takes a Hann window's narrower lines.
    pub fn of_notes(rate: impl Into<f64>, sound: &[f32]) -> Self {
        Self::fine(rate.into(), sound, |share| 1.0 - (TAU * share).cos())
    }

    /// With bins of half a hertz at most, however short the sound.
    fn fine(rate: f64, sound: &[f32], window: fn(f64) -> f64) -> Self {
        let size = sound.len().max(2 * rate as usize).next_power_of_two();
        Self::windowed(rate, sound, size, window)
    }

    /// `window` gives the weight at each share of the way through the sound.
    fn windowed(rate: f64, sound: &[f32], size: usize, window: fn(f64) -> f64) -> Self {
        let (mut bins, mut weights) = (vec![Complex::ZERO; size], 0.0);
        for (index, (bin, &sample)) in bins.iter_mut().zip(sound).enumerate() {
            let weight = window(index as f64 / sound.len() as f64);
            bin.re = f64::from(sample) * weight;
            weights += weight;
        }
        FftPlanner::new().plan_fft_forward(size).process(&mut bins);
        let amplitude = |bin: &Complex<f64>| bin.norm_sqr().sqrt() * 2.0 / weights;
        Self {
            bins: bins[..size / 2].iter().map(amplitude).collect(),
            bin_hz: rate / size as f64,
        }
    }

    /// The amplitude in the bin of a MIDI note's fundamental.
    pub fn amplitude(&self, note: u8) -> f64 {
        self.bins[(hz(note) / self.bin_hz).round() as usize]
    }

    /// The lines within `depth_db` of the strongest, as MIDI notes with a fraction, lowest first.
    pub fn partials(&self, depth_db: f64) -> Vec<f32> {
        let floor = 10_f64.powf((self.strongest() - depth_db) / 20.0);
        let threes = self.bins.array_windows().zip(1..);
        threes
            .filter(|&(&[below, at, above], _)| at > floor && at > below && at >= above)
            .map(|(_, bin)| note_at(f64::from(bin) * self.bin_hz) as f32)
            .collect()
    }

    /// The frequency, and the level in dB, of the strongest line within two bins of `near`.
    pub fn line(&self, near: f64) -> (f64, f64) {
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

    pub fn level(&self, near: f64) -> f64 {
        self.line(near).1
    }

    /// Whether a note sounds at anything like a voice's level.
    pub fn has(&self, note: u8) -> bool {
        self.level(hz(note)) > -45.0
    }

    pub fn strongest(&self) -> f64 {
        db(self.bins.iter().copied().fold(0.0, f64::max))
    }

    /// The level of the highest bin, from 20 Hz to 20 kHz, that belongs to no multiple of `f0`.
    pub fn between_harmonics(&self, f0: f64) -> f64 {
        let stray = self.bins.iter().enumerate().filter(|&(bin, _)| {
            let hz = bin as f64 * self.bin_hz;
            (20.0..20_000.0).contains(&hz)
                && (hz - (hz / f0).round() * f0).abs() > Self::SKIRT * self.bin_hz
        });
        db(stray.map(|(_, &level)| level).fold(0.0, f64::max))
    }

    /// The power in a band, in dB for each bin.
    pub fn density(&self, low: f64, high: f64) -> f64 {
        let band = &self.bins[(low / self.bin_hz) as usize..(high / self.bin_hz) as usize];
        db((band.iter().map(|level| level * level).sum::<f64>() / band.len() as f64).sqrt())
    }
}

/// The largest share of a sound's power that any one steady note holds, from C3 to B7.
pub fn pitchedness(rate: impl Into<f64>, sound: &[f32]) -> f64 {
    let spectrum = Spectrum::fine(rate.into(), sound, |_| 1.0);
    let amplitudes = (48..108).map(|note| spectrum.amplitude(note));
    (amplitudes.fold(0.0, f64::max) / rms(sound)).powi(2) / 2.0
}
