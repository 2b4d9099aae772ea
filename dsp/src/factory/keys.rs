//! Struck, plucked and pressed, for both hands.

use super::FactoryPatch;
use crate::FilterMode::{HighPass, LowPass};
use crate::Waveform::{Pulse, SawTriangle, Triangle};
use crate::{Instrument, Patch};

const KIND: &str = "Keys";

#[rustfmt::skip]
pub(super) const GRAND_PIANO: FactoryPatch = FactoryPatch {
    name: "Grand Piano", kind: KIND, words: "acoustic concert",
    patch: Patch {
        instrument: Instrument::Piano, velocity_sensitivity_percent: 100.0,
        unison_spread_percent: 45.0, room_percent: 16.0, ..Patch::PLAIN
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
