//! Struck, plucked and pressed, for both hands.

use super::FactoryPatch;
use crate::FilterMode::{BandPass, HighPass, LowPass};
use crate::Waveform::{Pulse, SawTriangle, Triangle};
use crate::{DelayTime, Instrument, LfoShape, ModSource as Source, ModTarget as Target, Patch};

const KIND: &str = "Keys";

#[rustfmt::skip]
pub(super) const GRAND_PIANO: FactoryPatch = FactoryPatch {
    name: "Grand Piano", kind: KIND, words: "acoustic concert",
    patch: Patch {
        instrument: Instrument::Piano, velocity_sensitivity_percent: 100.0,
        unison_spread_percent: 45.0, room_percent: 16.0, volume_db: -1.5, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const DISTANT_PIANO: FactoryPatch = FactoryPatch {
    name: "Distant Piano", kind: KIND, words: "acoustic ambient delay hall",
    patch: Patch {
        instrument: Instrument::Piano, velocity_sensitivity_percent: 100.0,
        unison_spread_percent: 70.0, delay_percent: 28.0, delay_time: DelayTime::DottedEighth,
        delay_feedback_percent: 48.0, room_percent: 60.0, volume_db: -1.5, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const PIXEL_PIANO: FactoryPatch = FactoryPatch {
    name: "Pixel Piano", kind: KIND, words: "pulse electric",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 30.0, width_sweep_percent: 8.0, width_sweep_hz: 0.6,
        decay_step: 12, sustain_step: 0, release_step: 8, filter: LowPass, cutoff_hz: 500.0,
        resonance_step: 3, key_tracking_percent: 70.0, filter_envelope_octaves: 3.0,
        velocity_sensitivity_percent: 85.0, room_percent: 16.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TIN_HARPSICHORD: FactoryPatch = FactoryPatch {
    name: "Tin Harpsichord", kind: KIND, words: "combined baroque",
    patch: Patch {
        waveform: SawTriangle, decay_step: 11, sustain_step: 0, release_step: 7, filter: HighPass,
        cutoff_hz: 180.0, resonance_step: 4, velocity_sensitivity_percent: 30.0, room_percent: 20.0,
        volume_db: 3.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const RASTER_ORGAN: FactoryPatch = FactoryPatch {
    name: "Raster Organ", kind: KIND, words: "sync triangle",
    patch: Patch {
        waveform: Triangle, sync: true, interval_semitones: 19.0, sustain_step: 13, decay_step: 4,
        release_step: 3, vibrato_cents: 9.0, vibrato_hz: 6.6, velocity_sensitivity_percent: 0.0,
        room_percent: 24.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SPRITE_PLUCK: FactoryPatch = FactoryPatch {
    name: "Sprite Pluck", kind: KIND, words: "saw harp",
    patch: Patch {
        decay_step: 9, sustain_step: 0, release_step: 9, filter: LowPass, cutoff_hz: 350.0,
        resonance_step: 10, key_tracking_percent: 80.0, filter_envelope_octaves: 4.2,
        room_percent: 26.0, volume_db: 3.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const FLOPPY_CLAV: FactoryPatch = FactoryPatch {
    name: "Floppy Clav", kind: KIND, words: "funk pulse velocity wah",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 14.0, hard_restart: true, decay_step: 10,
        sustain_step: 3, release_step: 2, filter: BandPass, cutoff_hz: 520.0, resonance_step: 8,
        key_tracking_percent: 60.0, filter_envelope_octaves: 1.4,
        velocity_sensitivity_percent: 75.0, mod1_source: Source::Velocity,
        mod1_target: Target::Cutoff, mod1_percent: 18.0, mod2_source: Source::Wheel,
        mod2_target: Target::Cutoff, mod2_percent: 25.0, room_percent: 8.0, volume_db: 5.5,
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TREMOLO_TINES: FactoryPatch = FactoryPatch {
    name: "Tremolo Tines", kind: KIND, words: "electric piano lfo pan soft",
    patch: Patch {
        waveform: Triangle, sync: true, interval_semitones: 0.0, interval_envelope_semitones: 4.0,
        decay_step: 12, sustain_step: 0, release_step: 8, filter: LowPass, cutoff_hz: 900.0,
        key_tracking_percent: 80.0, filter_envelope_octaves: 1.0,
        velocity_sensitivity_percent: 80.0, lfo1_shape: LfoShape::Sine, lfo1_hz: 4.4,
        mod1_source: Source::Lfo1, mod1_target: Target::Pan, mod1_percent: 45.0,
        mod2_source: Source::Velocity, mod2_target: Target::Cutoff, mod2_percent: 25.0,
        room_percent: 20.0, volume_db: 1.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const BRASS_STAB: FactoryPatch = FactoryPatch {
    name: "Brass Stab", kind: KIND, words: "saw unison horns velocity",
    patch: Patch {
        unison: 3, unison_detune_cents: 11.0, unison_spread_percent: 60.0, attack_step: 3,
        sustain_step: 10, release_step: 6, filter: LowPass, cutoff_hz: 420.0, resonance_step: 4,
        key_tracking_percent: 70.0, filter_envelope_octaves: 2.2, pitch_sweep_semitones: -0.7,
        pitch_sweep_ms: 45.0, mod1_source: Source::Velocity, mod1_target: Target::Cutoff,
        mod1_percent: 18.0, mod2_source: Source::Pressure, mod2_target: Target::Cutoff,
        mod2_percent: 20.0, room_percent: 20.0, volume_db: 1.0, ..Patch::PLAIN
    },
};
