//! Chords on one voice, and patterns in time with the song.

use super::FactoryPatch;
use super::tables::{cutoffs, keys, semitones, waves};
use crate::Chip::Mos6581;
use crate::FilterMode::{BandPass, LowPass};
use crate::PitchStep::{Absolute, Key};
use crate::Waveform::{Noise, Pulse, Saw, Triangle};
use crate::{
    Arpeggio, ChipMode, DelayTime, LfoShape, LfoSync, ModSource as Source, ModTarget as Target,
    Patch, Table, TableRate, Tables,
};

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

/// A major chord from one key.
#[rustfmt::skip]
pub(super) const MAJOR_FLICKER: FactoryPatch = FactoryPatch {
    name: "Major Flicker", kind: KIND, words: "arp table one finger chord",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 30.0, width_sweep_percent: 18.0, width_sweep_hz: 0.9,
        hard_restart: true, decay_step: 10, sustain_step: 7, release_step: 8, mono: true,
        room_percent: 10.0, volume_db: 2.5,
        tables: Tables {
            pitch: semitones([0, 4, 7]).looping(0),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

/// A minor chord from one key.
#[rustfmt::skip]
pub(super) const MINOR_FLICKER: FactoryPatch = FactoryPatch {
    name: "Minor Flicker", kind: KIND, words: "arp table one finger chord",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 30.0, width_sweep_percent: 18.0, width_sweep_hz: 0.9,
        hard_restart: true, decay_step: 10, sustain_step: 7, release_step: 8, mono: true,
        room_percent: 10.0, volume_db: 2.5,
        tables: Tables {
            pitch: semitones([0, 3, 7]).looping(0),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

/// The held keys and the octave above them, after a tick of noise.
#[rustfmt::skip]
pub(super) const HIGH_SCORE: FactoryPatch = FactoryPatch {
    name: "High Score", kind: KIND, words: "arp held chord table chip mode hard restart",
    patch: Patch {
        chip_mode: ChipMode::Pal, hard_restart: true, waveform: Pulse, pulse_width_percent: 25.0,
        width_sweep_percent: 20.0, width_sweep_hz: 0.6, decay_step: 10, sustain_step: 8,
        release_step: 8, room_percent: 12.0, volume_db: 2.5,
        tables: Tables {
            wave: waves([Noise, Pulse]),
            pitch: Table::new(&[Absolute(93), Key(1), Key(2), Key(3), Key(4)]).looping(1),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SIXTEENTH_STAIRS: FactoryPatch = FactoryPatch {
    name: "Sixteenth Stairs", kind: KIND, words: "arp held chord synced up down delay",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 36.0, width_sweep_percent: 14.0, width_sweep_hz: 0.25,
        sustain_step: 13, release_step: 6, filter: LowPass, cutoff_hz: 800.0, resonance_step: 8,
        key_tracking_percent: 70.0, table_rate: TableRate::ThirtySecond, delay_percent: 30.0,
        delay_time: DelayTime::DottedEighth, delay_feedback_percent: 40.0, room_percent: 16.0,
        mod1_source: Source::Wheel, mod1_target: Target::Cutoff, mod1_percent: 35.0,
        volume_db: -0.5,
        tables: Tables {
            pitch: keys([1, 2, 3, 4, 5, 4, 3, 2]).looping(0).every(2),
            filter: cutoffs([28, 0]).looping(0).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TRIPLET_RAIN: FactoryPatch = FactoryPatch {
    name: "Triplet Rain", kind: KIND, words: "arp held chord synced triangle delay down",
    patch: Patch {
        waveform: Triangle, sustain_step: 13, release_step: 8,
        table_rate: TableRate::SixteenthTriplet, lfo2_shape: LfoShape::Sine,
        lfo2_sync: LfoSync::Whole, mod1_source: Source::Lfo2, mod1_target: Target::Pan,
        mod1_percent: 55.0, delay_percent: 32.0, delay_time: DelayTime::QuarterTriplet,
        delay_feedback_percent: 45.0, room_percent: 35.0, volume_db: 5.0,
        tables: Tables {
            pitch: keys([6, 5, 4, 3, 2, 1]).looping(0),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

/// Four waveforms against three notes, so that the pattern keeps turning.
#[rustfmt::skip]
pub(super) const WAVE_SHUFFLE: FactoryPatch = FactoryPatch {
    name: "Wave Shuffle", kind: KIND, words: "arp held chord table waveform sequence",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 28.0, width_sweep_percent: 15.0, width_sweep_hz: 0.7,
        decay_step: 10, sustain_step: 11, release_step: 7, table_rate: TableRate::Hz60,
        filter: LowPass, cutoff_hz: 4500.0, resonance_step: 4, key_tracking_percent: 40.0,
        room_percent: 14.0, volume_db: 4.0,
        tables: Tables {
            wave: waves([Pulse, Saw, Triangle, Saw]).looping(0).every(3),
            pitch: keys([1, 2, 3]).looping(0).every(3),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const DOUBLE_SPEED: FactoryPatch = FactoryPatch {
    name: "Double Speed", kind: KIND, words: "arp held chord 100 hz multispeed 6581 sweep",
    patch: Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 40.0, width_sweep_percent: 20.0,
        width_sweep_hz: 1.3, decay_step: 10, sustain_step: 11, release_step: 8,
        table_rate: TableRate::Hz100, filter: LowPass, cutoff_hz: 1900.0, resonance_step: 11,
        key_tracking_percent: 40.0, lfo2_shape: LfoShape::Triangle, lfo2_sync: LfoSync::Whole,
        mod1_source: Source::Lfo2, mod1_target: Target::Cutoff, mod1_percent: 22.0,
        room_percent: 18.0, volume_db: 3.5,
        tables: Tables {
            pitch: keys([1, 2, 3, 4]).looping(0).every(3),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};
