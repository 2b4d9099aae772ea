//! What all the voices of a synth share during one cell: the patch, smoothed, with the wheels and
//! the slow oscillators.

use std::f32::consts::TAU;

use super::channel::{CHANNELS, Channel};
use super::envelope::Rates;
use super::filter::Tone;
use super::wave::Wave;
use crate::Patch;
use crate::cell::{CELL, OVERSAMPLING};

/// The time constant of a smoothed change.
const SMOOTHING_SECONDS: f32 = 0.005;

/// A smoothed value this near its target has arrived.
const ARRIVED: f32 = 1e-4;

/// The peak of one voice at full velocity and 0 dB: four fit under full scale with 6 dB to spare.
const VOICE_LEVEL: f32 = 0.125;

/// The vibrato that the mod wheel adds, in semitones.
const WHEEL_VIBRATO: f32 = 0.6;

/// What the player and the game add to a patch.
pub(super) struct Performance {
    pub(super) channels: [Channel; CHANNELS],
    pub(super) gain: f32,
}

/// What one channel adds to the pitch of its notes, in semitones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Wheels {
    /// Tuning and pitch bend.
    pub(super) detune: f32,
    pub(super) vibrato: f32,
}

impl Wheels {
    fn of_each_channel(patch: &Patch, performance: &Performance) -> [Self; CHANNELS] {
        let tuning = 12.0 * (patch.tuning_hz / 440.0).log2();
        performance.channels.each_ref().map(|channel| Self {
            detune: tuning + channel.bend_semitones(patch.bend_range_semitones),
            vibrato: channel.mod_wheel * WHEEL_VIBRATO,
        })
    }
}

/// The values that glide when they are changed. Pitches are in semitones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Levels {
    pub(super) gain: f32,
    pub(super) room: f32,
    pub(super) wheels: [Wheels; CHANNELS],
    pub(super) vibrato: f32,
    pub(super) interval: f32,
    pub(super) interval_envelope: f32,
    /// The base-2 logarithm of a share of the voices' rate.
    pub(super) cutoff: f32,
    /// Octaves for each semitone.
    pub(super) key_tracking: f32,
    pub(super) filter_envelope: f32,
    pub(super) velocity_sensitivity: f32,
    width: f32,
    width_sweep: f32,
    pub(super) tone: Tone,
}

impl Levels {
    fn new(patch: &Patch, performance: &Performance, voice_rate: f32) -> Self {
        Self {
            gain: VOICE_LEVEL * performance.gain * 10f32.powf(patch.volume_db / 20.0),
            room: patch.room_percent / 100.0,
            wheels: Wheels::of_each_channel(patch, performance),
            vibrato: patch.vibrato_cents / 100.0,
            interval: patch.interval_semitones,
            interval_envelope: patch.interval_envelope_semitones,
            cutoff: (patch.cutoff_hz / voice_rate).log2(),
            key_tracking: patch.key_tracking_percent / 1200.0,
            filter_envelope: patch.filter_envelope_octaves,
            velocity_sensitivity: patch.velocity_sensitivity_percent / 100.0,
            width: patch.pulse_width_percent / 100.0,
            width_sweep: patch.width_sweep_percent / 100.0,
            tone: Tone::new(patch),
        }
    }

    fn has_vibrato(&self) -> bool {
        self.vibrato > 0.0 || self.wheels.iter().any(|wheels| wheels.vibrato > 0.0)
    }

    /// All but the wheels and the tone.
    fn fields(&mut self) -> [&mut f32; 11] {
        let Self {
            gain,
            room,
            wheels: _,
            vibrato,
            interval,
            interval_envelope,
            cutoff,
            key_tracking,
            filter_envelope,
            velocity_sensitivity,
            width,
            width_sweep,
            tone: _,
        } = self;
        [
            gain,
            room,
            vibrato,
            interval,
            interval_envelope,
            cutoff,
            key_tracking,
            filter_envelope,
            velocity_sensitivity,
            width,
            width_sweep,
        ]
    }
}

pub(super) struct Controls {
    pub(super) patch: Patch,
    pub(super) rates: Rates,
    pub(super) levels: Levels,
    pub(super) wave: Wave,
    /// The vibrato's sine, from -1 to 1.
    pub(super) wobble: f32,
    /// Samples a second at the voices' own rate.
    pub(super) voice_rate: f32,
    pub(super) cell_seconds: f32,
    /// The share of the way to its target that a smoothed value goes in a cell.
    pub(super) smoothing: f32,
    targets: Levels,
    is_settled: bool,
    has_vibrato: bool,
    vibrato_phase: f32,
    sweep_phase: f32,
}

impl Controls {
    pub(super) fn new(patch: &Patch, performance: &Performance, sample_rate: f32) -> Self {
        let voice_rate = sample_rate * OVERSAMPLING as f32;
        let cell_seconds = CELL as f32 / sample_rate;
        let levels = Levels::new(patch, performance, voice_rate);
        Self {
            patch: *patch,
            rates: Rates::new(patch),
            levels,
            wave: Wave::new(patch.chip, patch.waveform, levels.width),
            wobble: 0.0,
            voice_rate,
            cell_seconds,
            smoothing: 1.0 - (-cell_seconds / SMOOTHING_SECONDS).exp(),
            targets: levels,
            is_settled: true,
            has_vibrato: levels.has_vibrato(),
            vibrato_phase: 0.0,
            sweep_phase: 0.0,
        }
    }

    /// Starts gliding to new settings.
    pub(super) fn aim(&mut self, patch: &Patch, performance: &Performance) {
        self.patch = *patch;
        self.rates = Rates::new(patch);
        self.targets = Levels::new(patch, performance, self.voice_rate);
        self.is_settled = false;
    }

    /// Puts a channel's wheels where they are going, with no glide.
    pub(super) fn settle_wheels(&mut self, channel: u8, performance: &Performance) {
        let index = usize::from(channel);
        self.targets.wheels[index] = Wheels::of_each_channel(&self.patch, performance)[index];
        self.levels.wheels[index] = self.targets.wheels[index];
        self.has_vibrato = self.levels.has_vibrato();
    }

    pub(super) fn advance(&mut self) {
        let is_moving = !self.is_settled || self.levels.width_sweep > 0.0;
        if !self.is_settled {
            for (level, target) in self.levels.fields().into_iter().zip(self.targets.fields()) {
                *level = approach(*level, *target, self.smoothing);
            }
            for (wheels, target) in self.levels.wheels.iter_mut().zip(&self.targets.wheels) {
                wheels.detune = approach(wheels.detune, target.detune, self.smoothing);
                wheels.vibrato = approach(wheels.vibrato, target.vibrato, self.smoothing);
            }
            // The tone moves in stairs, not ramps, so it takes smaller ones.
            for (level, target) in self
                .levels
                .tone
                .fields()
                .into_iter()
                .zip(self.targets.tone.fields())
            {
                *level = approach(*level, *target, self.smoothing / 3.0);
            }
            self.is_settled = self.levels == self.targets;
            self.has_vibrato = self.levels.has_vibrato();
        }
        if self.has_vibrato {
            self.vibrato_phase =
                (self.vibrato_phase + self.patch.vibrato_hz * self.cell_seconds).fract();
            self.wobble = (TAU * self.vibrato_phase).sin();
        }
        if is_moving {
            self.sweep_phase =
                (self.sweep_phase + self.patch.width_sweep_hz * self.cell_seconds).fract();
            let triangle = 1.0 - 4.0 * ((self.sweep_phase + 0.25).fract() - 0.5).abs();
            let width = (self.levels.width + self.levels.width_sweep * triangle).clamp(0.01, 0.99);
            self.wave = Wave::new(self.patch.chip, self.patch.waveform, width);
        }
    }
}

/// One cell of smoothing. It does arrive, so that steady sounds are exactly steady.
pub(super) fn approach(level: f32, target: f32, share: f32) -> f32 {
    if (target - level).abs() < ARRIVED {
        target
    } else {
        level + (target - level) * share
    }
}
