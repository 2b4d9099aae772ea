//! Chords on one voice, and patterns in time with the song.

use super::FactoryPatch;
use crate::FilterMode::BandPass;
use crate::Waveform::Pulse;
use crate::{Arpeggio, Patch};

const KIND: &str = "Arpeggio";

#[rustfmt::skip]
pub(super) const PAL_CHORDS: FactoryPatch = FactoryPatch {
    name: "PAL Chords", kind: KIND, words: "arp pulse 50 hz",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 35.0, width_sweep_percent: 20.0, decay_step: 10,
        sustain_step: 9, release_step: 6, arpeggio: Arpeggio::Pal, room_percent: 12.0,
        volume_db: 3.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const NTSC_BUBBLES: FactoryPatch = FactoryPatch {
    name: "NTSC Bubbles", kind: KIND, words: "arp band-pass 60 hz",
    patch: Patch {
        decay_step: 11, sustain_step: 8, release_step: 8, filter: BandPass, cutoff_hz: 500.0,
        resonance_step: 14, key_tracking_percent: 50.0, filter_envelope_octaves: 2.4,
        arpeggio: Arpeggio::Ntsc, arpeggio_frames: 3, room_percent: 30.0, volume_db: 11.0,
        ..Patch::PLAIN
    },
};
