//! Single drums that follow the key, and the whole kit.

use super::FactoryPatch;
use super::tables::waves;
use crate::FilterMode::HighPass;
use crate::PitchStep::{Absolute, Relative};
use crate::Waveform::{Noise, Pulse, Triangle};
use crate::{ChipMode, Instrument, Patch, Table, TableRate, Tables};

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

/// Noise, two frames of a falling pulse, and noise again.
#[rustfmt::skip]
pub(super) const TABLE_SNARE: FactoryPatch = FactoryPatch {
    name: "Table Snare", kind: KIND, words: "percussion noise pulse chip mode hard restart",
    patch: Patch {
        chip_mode: ChipMode::Pal, hard_restart: true, waveform: Pulse, decay_step: 8,
        sustain_step: 0, release_step: 8, mono: true, room_percent: 12.0, volume_db: 10.5,
        tables: Tables {
            wave: waves([Noise, Pulse, Pulse, Noise]),
            pitch: Table::new(&[
                Absolute(88), Relative(-3), Relative(-8), Absolute(86), Absolute(82),
            ]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SPACE_TOM: FactoryPatch = FactoryPatch {
    name: "Space Tom", kind: KIND, words: "percussion disco triangle sweep",
    patch: Patch {
        waveform: Triangle, hard_restart: true, sustain_step: 0, release_step: 9,
        table_rate: TableRate::Hz100, pitch_sweep_semitones: 14.0, pitch_sweep_ms: 260.0,
        room_percent: 24.0, volume_db: 10.0,
        tables: Tables {
            wave: waves([Noise, Triangle]),
            pitch: Table::new(&[Absolute(84), Relative(-5)]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

/// Each key is one of [`KIT`](crate::KIT).
#[rustfmt::skip]
pub(crate) const DRUM_KIT: FactoryPatch = FactoryPatch {
    name: "Drum Kit", kind: KIND, words: "percussion general midi gm kick snare hat tom cymbal clap",
    patch: Patch {
        instrument: Instrument::Kit, velocity_sensitivity_percent: 100.0, room_percent: 8.0,
        volume_db: 8.0, ..Patch::PLAIN
    },
};
