//! One line at a time, for tunes.

use super::FactoryPatch;
use crate::Chip::Mos6581;
use crate::FilterMode::LowPass;
use crate::Patch;
use crate::Waveform::{Pulse, PulseSaw, Triangle};

const KIND: &str = "Lead";

#[rustfmt::skip]
pub(super) const BREADBIN_LEAD: FactoryPatch = FactoryPatch {
    name: "Breadbin Lead", kind: KIND, words: "pulse pwm 6581 mono",
    patch: Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 38.0, width_sweep_percent: 24.0,
        width_sweep_hz: 0.9, decay_step: 9, sustain_step: 11, release_step: 7, filter: LowPass,
        cutoff_hz: 5200.0, resonance_step: 6, key_tracking_percent: 40.0, vibrato_cents: 24.0,
        vibrato_hz: 6.0, vibrato_delay_ms: 450.0, mono: true, glide_ms: 45.0, room_percent: 14.0,
        volume_db: 5.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SYNC_SCREAM: FactoryPatch = FactoryPatch {
    name: "Sync Scream", kind: KIND, words: "saw mono solo",
    patch: Patch {
        sync: true, interval_semitones: 5.0, interval_envelope_semitones: 19.0, decay_step: 11,
        sustain_step: 7, release_step: 7, vibrato_cents: 18.0, vibrato_delay_ms: 500.0, mono: true,
        glide_ms: 60.0, room_percent: 18.0, volume_db: 7.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const LOADER_WHISTLE: FactoryPatch = FactoryPatch {
    name: "Loader Whistle", kind: KIND, words: "triangle flute soft mono",
    patch: Patch {
        waveform: Triangle, attack_step: 3, sustain_step: 13, release_step: 8, vibrato_cents: 35.0,
        vibrato_hz: 6.2, vibrato_delay_ms: 350.0, pitch_sweep_semitones: -1.0, pitch_sweep_ms: 50.0,
        mono: true, glide_ms: 70.0, room_percent: 28.0, volume_db: 6.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const NASAL_HERO: FactoryPatch = FactoryPatch {
    name: "Nasal Hero", kind: KIND, words: "combined reed mono",
    patch: Patch {
        waveform: PulseSaw, pulse_width_percent: 45.0, width_sweep_percent: 25.0,
        width_sweep_hz: 0.5, sustain_step: 12, release_step: 6, vibrato_cents: 20.0,
        vibrato_delay_ms: 300.0, mono: true, glide_ms: 30.0, room_percent: 12.0, volume_db: 5.0,
        ..Patch::PLAIN
    },
};
