//! The LFOs as they run, and what the slots make of them and of the player.

use std::f32::consts::TAU;

use super::Time;
use super::noise::chance;
use crate::{Lfo, LfoShape, ModSlot, ModSource, ModTarget};

impl LfoShape {
    /// From -1 to 1, `cycles` after its start.
    pub fn at(self, cycles: f64) -> f32 {
        let whole = cycles.floor();
        let phase = (cycles - whole) as f32;
        match self {
            Self::Sine => (TAU * phase).sin(),
            Self::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
            Self::Rise => 2.0 * phase - 1.0,
            Self::Fall => 1.0 - 2.0 * phase,
            Self::Square if phase < 0.5 => 1.0,
            Self::Square => -1.0,
            Self::Random => 2.0 * chance(whole as i64 as u64) - 1.0,
        }
    }
}

/// The least time in which an LFO crosses its range, so that a jump in it does not click.
const SLEW_SECONDS: f32 = 0.003;

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct RunningLfo {
    cycles: f64,
    /// `None` until it has run.
    value: Option<f32>,
}

impl RunningLfo {
    pub(super) fn value(&self) -> f32 {
        self.value.unwrap_or(0.0)
    }

    /// `number` gives each LFO random levels of its own.
    pub(super) fn advance(&mut self, number: usize, lfo: Lfo, time: Time, seconds: f32) {
        self.cycles = match (lfo.sync.beats(), time.song_beats) {
            (Some(beats), Some(position)) => position / beats,
            (Some(beats), None) => self.cycles + f64::from(seconds) * time.tempo_bpm / 60.0 / beats,
            (None, _) => self.cycles + f64::from(seconds * lfo.hz),
        };
        let target = lfo.shape.at(self.cycles + (number << 20) as f64);
        let (from, most) = (self.value.unwrap_or(target), 2.0 * seconds / SLEW_SECONDS);
        self.value = Some(target.clamp(from - most, from + most));
    }
}

/// What the slots may take from, for one note.
pub(super) struct Sources {
    pub(super) velocity: f32,
    pub(super) wheel: f32,
    pub(super) pressure: f32,
    /// Semitones from middle C.
    pub(super) key: f32,
    pub(super) lfos: [f32; 2],
}

/// What the slots do to one note. Pitches are in semitones.
pub(super) struct Modulation {
    pub(super) pitch: f32,
    /// As a share of a cycle.
    pub(super) width: f32,
    pub(super) cutoff_octaves: f32,
    pub(super) resonance_steps: f32,
    pub(super) interval: f32,
    pub(super) vibrato: f32,
    pub(super) gain: f32,
    pub(super) pan: f32,
}

impl Modulation {
    pub(super) const NONE: Self = Self {
        pitch: 0.0,
        width: 0.0,
        cutoff_octaves: 0.0,
        resonance_steps: 0.0,
        interval: 0.0,
        vibrato: 0.0,
        gain: 1.0,
        pan: 0.0,
    };

    pub(super) fn new(slots: &[ModSlot; 4], sources: &Sources) -> Self {
        let mut sum = Self::NONE;
        for slot in slots {
            let (value, lowest) = match slot.source {
                ModSource::Off => continue,
                ModSource::Velocity => (sources.velocity, 0.0),
                ModSource::Wheel => (sources.wheel, 0.0),
                ModSource::Pressure => (sources.pressure, 0.0),
                ModSource::Key => ((sources.key / 60.0).clamp(-1.0, 1.0), -1.0),
                ModSource::Lfo1 => (sources.lfos[0], -1.0),
                ModSource::Lfo2 => (sources.lfos[1], -1.0),
            };
            let amount = slot.amount_percent / 100.0;
            let reach = amount * value;
            match slot.target {
                ModTarget::Pitch => sum.pitch += 12.0 * reach,
                ModTarget::Width => sum.width += 0.49 * reach,
                ModTarget::Cutoff => sum.cutoff_octaves += 5.0 * reach,
                ModTarget::Resonance => sum.resonance_steps += 15.0 * reach,
                ModTarget::Interval => sum.interval += 36.0 * reach,
                ModTarget::Vibrato => sum.vibrato += 2.0 * reach,
                ModTarget::Pan => sum.pan += reach,
                // It only ever takes away, so no amount makes a patch louder.
                ModTarget::Volume => {
                    let height = (value - lowest) / (1.0 - lowest);
                    sum.gain *= 1.0 + amount * height - amount.max(0.0);
                }
            }
        }
        sum
    }
}
