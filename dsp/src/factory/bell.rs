//! Metal and wood that ring on.

use super::FactoryPatch;
use super::tables::{semitones, waves};
use crate::FilterMode::LowPass;
use crate::Waveform::{Noise, Triangle};
use crate::{DelayTime, ModSource as Source, ModTarget as Target, Patch, TableRate, Tables};

const KIND: &str = "Bell";

#[rustfmt::skip]
pub(super) const RING_BELL: FactoryPatch = FactoryPatch {
    name: "Ring Bell", kind: KIND, words: "triangle metallic",
    patch: Patch {
        waveform: Triangle, ring: true, interval_semitones: 24.0, decay_step: 12, sustain_step: 0,
        release_step: 12, filter: LowPass, cutoff_hz: 1500.0, key_tracking_percent: 100.0,
        filter_envelope_octaves: 2.0, room_percent: 35.0, volume_db: 2.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const MUSIC_BOX: FactoryPatch = FactoryPatch {
    name: "Music Box", kind: KIND, words: "triangle table delay toy",
    patch: Patch {
        waveform: Triangle, hard_restart: true, decay_step: 11, sustain_step: 0, release_step: 11,
        table_rate: TableRate::Hz100, delay_percent: 18.0, delay_time: DelayTime::Eighth,
        delay_feedback_percent: 30.0, room_percent: 34.0, mod1_source: Source::Key,
        mod1_target: Target::Pan, mod1_percent: 70.0, volume_db: 1.5,
        tables: Tables {
            pitch: semitones([19, 12, 0]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const WOODEN_BARS: FactoryPatch = FactoryPatch {
    name: "Wooden Bars", kind: KIND, words: "marimba xylophone mallet table",
    patch: Patch {
        waveform: Triangle, hard_restart: true, sustain_step: 0, release_step: 9,
        table_rate: TableRate::Hz200, filter: LowPass, cutoff_hz: 1300.0, resonance_step: 3,
        key_tracking_percent: 90.0, filter_envelope_octaves: 1.5,
        velocity_sensitivity_percent: 80.0, room_percent: 20.0, volume_db: 5.5,
        tables: Tables {
            wave: waves([Noise, Triangle]),
            pitch: semitones([12, 24, 24, 0]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const CASTLE_CHIME: FactoryPatch = FactoryPatch {
    name: "Castle Chime", kind: KIND, words: "ring tubular gong metallic unison",
    patch: Patch {
        waveform: Triangle, ring: true, interval_semitones: 17.6, unison: 2,
        unison_detune_cents: 5.0, unison_spread_percent: 70.0, decay_step: 12, sustain_step: 0,
        release_step: 12, filter: LowPass, cutoff_hz: 1400.0, key_tracking_percent: 90.0,
        filter_envelope_octaves: 1.6, room_percent: 45.0, volume_db: 0.5, ..Patch::PLAIN
    },
};
