//! The noises of games.

use super::FactoryPatch;
use super::tables::semitones;
use crate::Chip::Mos6581;
use crate::FilterMode::{BandPass, LowPass};
use crate::Waveform::{Noise, Pulse};
use crate::{
    DelayTime, LfoShape, LfoSync, ModSource as Source, ModTarget as Target, Patch, TableRate,
    Tables,
};

const KIND: &str = "Effect";

#[rustfmt::skip]
pub(super) const LASER_ZAP: FactoryPatch = FactoryPatch {
    name: "Laser Zap", kind: KIND, words: "fx shot sweep",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 25.0, decay_step: 9, sustain_step: 0, release_step: 9,
        pitch_sweep_semitones: 36.0, pitch_sweep_ms: 220.0, room_percent: 22.0, volume_db: 4.0,
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TAPE_WIND: FactoryPatch = FactoryPatch {
    name: "Tape Wind", kind: KIND, words: "fx noise sea",
    patch: Patch {
        waveform: Noise, attack_step: 11, decay_step: 12, sustain_step: 9, release_step: 12,
        filter: BandPass, cutoff_hz: 250.0, resonance_step: 15, key_tracking_percent: 100.0,
        filter_envelope_octaves: 2.5, room_percent: 50.0, volume_db: 6.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const EXTRA_LIFE: FactoryPatch = FactoryPatch {
    name: "Extra Life", kind: KIND, words: "fx coin pickup power-up table",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 25.0, hard_restart: true, decay_step: 10,
        sustain_step: 0, release_step: 9, table_rate: TableRate::Hz60, mono: true,
        delay_percent: 20.0, delay_time: DelayTime::Sixteenth, delay_feedback_percent: 30.0,
        room_percent: 12.0, volume_db: 3.0,
        tables: Tables {
            pitch: semitones([0, 7, 5, 12, 10, 17, 19]).every(3),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const BIG_EXPLOSION: FactoryPatch = FactoryPatch {
    name: "Big Explosion", kind: KIND, words: "fx noise boom crash 6581",
    patch: Patch {
        chip: Mos6581, waveform: Noise, hard_restart: true, decay_step: 11, sustain_step: 0,
        release_step: 11, filter: LowPass, cutoff_hz: 260.0, resonance_step: 6,
        key_tracking_percent: 30.0, filter_envelope_octaves: 4.0, pitch_sweep_semitones: 20.0,
        pitch_sweep_ms: 900.0, room_percent: 35.0, volume_db: 10.5, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const LOADING_ERROR: FactoryPatch = FactoryPatch {
    name: "Loading Error", kind: KIND, words: "fx random computer glitch lfo synced",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 35.0, release_step: 4, mono: true,
        lfo1_shape: LfoShape::Random, lfo1_sync: LfoSync::ThirtySecond,
        lfo2_shape: LfoShape::Random, lfo2_sync: LfoSync::Eighth, mod1_source: Source::Lfo1,
        mod1_target: Target::Pitch, mod1_percent: 100.0, mod2_source: Source::Lfo2,
        mod2_target: Target::Width, mod2_percent: 55.0, mod3_source: Source::Lfo2,
        mod3_target: Target::Pan, mod3_percent: 50.0, delay_percent: 18.0,
        delay_time: DelayTime::DottedSixteenth, delay_feedback_percent: 30.0, volume_db: 1.5,
        ..Patch::PLAIN
    },
};
