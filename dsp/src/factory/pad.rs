//! Slow sounds for held chords.

use super::FactoryPatch;
use crate::Chip::Mos6581;
use crate::FilterMode::{LowPass, Notch};
use crate::Patch;
use crate::Waveform::Pulse;

const KIND: &str = "Pad";

#[rustfmt::skip]
pub(super) const SCROLLER_STRINGS: FactoryPatch = FactoryPatch {
    name: "Scroller Strings", kind: KIND, words: "pulse pwm ensemble",
    patch: Patch {
        waveform: Pulse, width_sweep_percent: 34.0, width_sweep_hz: 0.7, attack_step: 9,
        sustain_step: 14, release_step: 10, filter: LowPass, cutoff_hz: 3600.0, resonance_step: 2,
        key_tracking_percent: 50.0, vibrato_cents: 7.0, vibrato_hz: 5.0, room_percent: 45.0,
        volume_db: -5.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const WARM_BOOT: FactoryPatch = FactoryPatch {
    name: "Warm Boot", kind: KIND, words: "saw 6581 soft",
    patch: Patch {
        chip: Mos6581, attack_step: 10, decay_step: 12, sustain_step: 11, release_step: 11,
        filter: LowPass, cutoff_hz: 300.0, resonance_step: 11, key_tracking_percent: 60.0,
        filter_envelope_octaves: 2.6, vibrato_cents: 6.0, vibrato_hz: 4.2, room_percent: 50.0,
        volume_db: 2.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const HOLLOW_BORDER: FactoryPatch = FactoryPatch {
    name: "Hollow Border", kind: KIND, words: "notch phaser",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 35.0, width_sweep_percent: 22.0, width_sweep_hz: 0.25,
        attack_step: 10, decay_step: 13, sustain_step: 10, release_step: 11, filter: Notch,
        cutoff_hz: 260.0, key_tracking_percent: 60.0, filter_envelope_octaves: 3.4,
        room_percent: 55.0, volume_db: -3.0, ..Patch::PLAIN
    },
};
