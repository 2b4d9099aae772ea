//! Metal and wood that ring on.

use super::FactoryPatch;
use crate::FilterMode::LowPass;
use crate::Patch;
use crate::Waveform::Triangle;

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
