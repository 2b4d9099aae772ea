//! For the bottom three octaves.

use super::FactoryPatch;
use crate::Chip::Mos6581;
use crate::FilterMode::LowPass;
use crate::Patch;
use crate::Waveform::{Pulse, PulseTriangle, Triangle};

const KIND: &str = "Bass";

#[rustfmt::skip]
pub(super) const RUBBER_BASS: FactoryPatch = FactoryPatch {
    name: "Rubber Bass", kind: KIND, words: "pulse 6581 funk mono",
    patch: Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 40.0, width_sweep_percent: 10.0,
        width_sweep_hz: 1.6, decay_step: 8, sustain_step: 7, release_step: 3, filter: LowPass,
        cutoff_hz: 170.0, resonance_step: 13, key_tracking_percent: 30.0,
        filter_envelope_octaves: 3.6, mono: true, volume_db: 7.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const ACID_CARTRIDGE: FactoryPatch = FactoryPatch {
    name: "Acid Cartridge", kind: KIND, words: "saw resonant squelch mono",
    patch: Patch {
        decay_step: 9, sustain_step: 6, release_step: 3, filter: LowPass, cutoff_hz: 200.0,
        resonance_step: 15, key_tracking_percent: 40.0, filter_envelope_octaves: 4.4, mono: true,
        glide_ms: 70.0, volume_db: 8.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SUB_TRIANGLE: FactoryPatch = FactoryPatch {
    name: "Sub Triangle", kind: KIND, words: "deep soft mono",
    patch: Patch {
        waveform: Triangle, sustain_step: 13, release_step: 4, pitch_sweep_semitones: 12.0,
        pitch_sweep_ms: 14.0, mono: true, velocity_sensitivity_percent: 30.0, volume_db: 7.0,
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const GRAVEL_BASS: FactoryPatch = FactoryPatch {
    name: "Gravel Bass", kind: KIND, words: "combined gritty mono",
    patch: Patch {
        waveform: PulseTriangle, pulse_width_percent: 30.0, width_sweep_percent: 18.0,
        width_sweep_hz: 0.4, decay_step: 9, sustain_step: 10, release_step: 3, filter: LowPass,
        cutoff_hz: 500.0, resonance_step: 9, filter_envelope_octaves: 2.5, mono: true,
        volume_db: 5.0, ..Patch::PLAIN
    },
};
