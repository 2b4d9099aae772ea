//! The settings that glide when they are changed.

use super::channel::{CHANNELS, Channel, pan_gains};
use super::tone::Tone;
use super::unison::Unison;
use crate::output::Sends;
use crate::{ModSource, Patch};

/// A smoothed value this near its target has arrived.
const ARRIVED: f32 = 1e-4;

/// The peak of one voice at full velocity and 0 dB: four fit under full scale with 6 dB to spare.
pub(super) const VOICE_LEVEL: f32 = 0.125;

/// The vibrato that the mod wheel adds, in semitones.
const WHEEL_VIBRATO: f32 = 0.6;

/// What the player and the game add to a patch.
pub(super) struct Performance {
    pub(super) channels: [Channel; CHANNELS],
    pub(super) gain: f32,
}

impl Performance {
    pub(super) const AT_REST: Self = Self {
        channels: [Channel::AT_REST; _],
        gain: 1.0,
    };
}

/// What one channel does to its notes. Pitches are in semitones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Wheels {
    /// Tuning and pitch bend.
    pub(super) detune: f32,
    pub(super) vibrato: f32,
    pub(super) mod_wheel: f32,
    pub(super) pressure: f32,
    pub(super) gain: f32,
    pub(super) pan: f32,
}

impl Wheels {
    pub(super) fn of_each_channel(patch: &Patch, performance: &Performance) -> [Self; CHANNELS] {
        let tuning = 12.0 * (patch.tuning_hz / 440.0).log2();
        let vibrato = if patch.uses(ModSource::Wheel) {
            0.0
        } else {
            WHEEL_VIBRATO
        };
        performance.channels.each_ref().map(|channel| Self {
            detune: tuning + channel.bend_semitones(patch.bend_range_semitones),
            vibrato: channel.mod_wheel * vibrato,
            mod_wheel: channel.mod_wheel,
            pressure: channel.pressure,
            gain: channel.gain(),
            pan: channel.pan,
        })
    }

    /// Left and right, for a part of an instrument that has a `place` of its own from -1 to 1. The
    /// pan moves the whole instrument, which narrows as it nears a side.
    pub(super) fn gains(&self, place: f32) -> [f32; 2] {
        pan_gains(self.gain, self.pan + place * (1.0 - self.pan.abs()))
    }

    fn fields(&mut self) -> [&mut f32; 6] {
        let Self {
            detune,
            vibrato,
            mod_wheel,
            pressure,
            gain,
            pan,
        } = self;
        [detune, vibrato, mod_wheel, pressure, gain, pan]
    }
}

/// Pitches are in semitones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Levels {
    pub(super) gain: f32,
    pub(super) sends: Sends,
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
    pub(super) width: f32,
    pub(super) width_sweep: f32,
    pub(super) keyboard_spread: f32,
    /// Of each modulation slot.
    pub(super) amounts: [f32; 4],
    pub(super) unison: Unison,
    pub(super) tone: Tone,
}

impl Levels {
    pub(super) fn new(patch: &Patch, performance: &Performance, voice_rate: f32) -> Self {
        Self {
            gain: VOICE_LEVEL * performance.gain * 10f32.powf(patch.volume_db / 20.0),
            sends: Sends {
                room: patch.room_percent / 100.0,
                delay: patch.delay_percent / 100.0,
            },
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
            keyboard_spread: patch.unison_spread_percent / 100.0,
            amounts: patch.mod_slots().map(|slot| {
                if slot.is_on() {
                    slot.amount_percent / 100.0
                } else {
                    0.0
                }
            }),
            unison: Unison::new(patch),
            tone: Tone::new(patch),
        }
    }

    pub(super) fn has_vibrato(&self) -> bool {
        self.vibrato > 0.0 || self.wheels.iter().any(|wheels| wheels.vibrato > 0.0)
    }

    /// Goes `share` of the way to `targets`.
    pub(super) fn approach(&mut self, targets: &mut Self, share: f32) {
        approach_all(self.fields(), targets.fields(), share);
        approach_all(&mut self.amounts, &mut targets.amounts, share);
        if self.unison != targets.unison {
            approach_all(self.unison.fields(), targets.unison.fields(), share);
        }
        for (wheels, target) in self.wheels.iter_mut().zip(&mut targets.wheels) {
            if wheels != target {
                approach_all(wheels.fields(), target.fields(), share);
            }
        }
        // The tone moves in stairs, not ramps, so it takes smaller ones.
        approach_all(self.tone.fields(), targets.tone.fields(), share / 3.0);
    }

    /// Those that are single numbers.
    fn fields(&mut self) -> [&mut f32; 13] {
        let Self {
            gain,
            sends: Sends { room, delay },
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
            keyboard_spread,
            amounts: _,
            unison: _,
            tone: _,
        } = self;
        [
            gain,
            room,
            delay,
            vibrato,
            interval,
            interval_envelope,
            cutoff,
            key_tracking,
            filter_envelope,
            velocity_sensitivity,
            width,
            width_sweep,
            keyboard_spread,
        ]
    }
}

fn approach_all<'a>(
    levels: impl IntoIterator<Item = &'a mut f32>,
    targets: impl IntoIterator<Item = &'a mut f32>,
    share: f32,
) {
    for (level, target) in levels.into_iter().zip(targets) {
        *level = approach(*level, *target, share);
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
