//! Single drums that follow the key, and the whole kit.

use super::FactoryPatch;
use crate::FilterMode::HighPass;
use crate::Waveform::{Noise, Triangle};
use crate::{Instrument, Patch};

const KIND: &str = "Drum";

#[rustfmt::skip]
pub(super) const KICK_DRUM: FactoryPatch = FactoryPatch {
    name: "Kick Drum", kind: KIND, words: "bass drum percussion",
    patch: Patch {
        waveform: Triangle, decay_step: 8, sustain_step: 0, release_step: 8,
        pitch_sweep_semitones: 30.0, pitch_sweep_ms: 45.0, mono: true, volume_db: 11.0,
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SNARE_DRUM: FactoryPatch = FactoryPatch {
    name: "Snare Drum", kind: KIND, words: "noise percussion",
    patch: Patch {
        waveform: Noise, decay_step: 8, sustain_step: 0, release_step: 8, filter: HighPass,
        cutoff_hz: 220.0, resonance_step: 9, pitch_sweep_semitones: -14.0, pitch_sweep_ms: 25.0,
        room_percent: 14.0, volume_db: 10.0, ..Patch::PLAIN
    },
};

/// Each key is one of [`KIT`](crate::KIT).
#[rustfmt::skip]
pub(crate) const DRUM_KIT: FactoryPatch = FactoryPatch {
    name: "Drum Kit", kind: KIND, words: "percussion general midi gm kick snare hat tom cymbal clap",
    patch: Patch {
        instrument: Instrument::Kit, velocity_sensitivity_percent: 100.0, room_percent: 8.0,
        ..Patch::PLAIN
    },
};
