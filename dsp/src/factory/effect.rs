//! The noises of games.

use super::FactoryPatch;
use crate::FilterMode::BandPass;
use crate::Patch;
use crate::Waveform::{Noise, Pulse};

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
