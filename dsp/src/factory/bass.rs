//! For the bottom three octaves.

use super::FactoryPatch;
use super::tables::{cutoffs, semitones, waves, widths};
use crate::Chip::Mos6581;
use crate::FilterMode::LowPass;
use crate::PitchStep::{Absolute, Relative};
use crate::Waveform::{Noise, Pulse, PulseTriangle, Saw, Triangle};
use crate::{
    ChipMode, LfoShape, LfoSync, ModSource as Source, ModTarget as Target, Patch, Table, TableRate,
    Tables,
};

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

/// One frame of noise does the work of a hi-hat, which saves a voice.
#[rustfmt::skip]
pub(super) const NOISE_TICK_BASS: FactoryPatch = FactoryPatch {
    name: "Noise Tick Bass", kind: KIND, words: "pulse table hard restart chip mode mono",
    patch: Patch {
        chip_mode: ChipMode::Pal, hard_restart: true, waveform: Pulse, pulse_width_percent: 25.0,
        sustain_step: 10, release_step: 3, filter: LowPass, cutoff_hz: 700.0, resonance_step: 8,
        key_tracking_percent: 30.0, filter_envelope_octaves: 2.0, mono: true, volume_db: 4.0,
        tables: Tables {
            wave: waves([Noise, Pulse]),
            pitch: Table::new(&[Absolute(96), Relative(0)]),
            width: widths([0, 22, 6]).looping(1).every(12).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const OCTAVE_SLAP: FactoryPatch = FactoryPatch {
    name: "Octave Slap", kind: KIND, words: "pulse table hard restart funk mono",
    patch: Patch {
        hard_restart: true, waveform: Pulse, pulse_width_percent: 35.0, width_sweep_percent: 10.0,
        width_sweep_hz: 2.2, decay_step: 8, sustain_step: 9, release_step: 3, filter: LowPass,
        cutoff_hz: 420.0, resonance_step: 11, key_tracking_percent: 40.0, mono: true,
        mod1_source: Source::Velocity, mod1_target: Target::Cutoff, mod1_percent: 20.0,
        volume_db: 4.5,
        tables: Tables {
            pitch: semitones([12, 12, 0]),
            filter: cutoffs([40, 22, 10, 3, 0]).every(2).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

/// A bass drum for four frames, and then the note.
#[rustfmt::skip]
pub(super) const KICK_AND_BASS: FactoryPatch = FactoryPatch {
    name: "Kick and Bass", kind: KIND, words: "drum table 6581 hard restart mono",
    patch: Patch {
        chip: Mos6581, hard_restart: true, waveform: Pulse, pulse_width_percent: 45.0,
        sustain_step: 11, release_step: 3, filter: LowPass, cutoff_hz: 600.0, resonance_step: 6,
        key_tracking_percent: 20.0, filter_envelope_octaves: 1.6, mono: true, volume_db: 9.5,
        tables: Tables {
            wave: waves([Noise, Pulse, Pulse, Pulse, Saw]),
            pitch: Table::new(&[
                Absolute(84), Absolute(50), Absolute(42), Absolute(35), Relative(0),
            ]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TEMPO_WOBBLE: FactoryPatch = FactoryPatch {
    name: "Tempo Wobble", kind: KIND, words: "lfo synced dubstep wheel mono",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 42.0, sustain_step: 14, release_step: 4,
        filter: LowPass, cutoff_hz: 520.0, resonance_step: 11, key_tracking_percent: 40.0,
        mono: true, glide_ms: 60.0, lfo1_shape: LfoShape::Sine, lfo1_sync: LfoSync::Eighth,
        mod1_source: Source::Lfo1, mod1_target: Target::Cutoff, mod1_percent: 36.0,
        mod2_source: Source::Lfo1, mod2_target: Target::Width, mod2_percent: 25.0,
        mod3_source: Source::Wheel, mod3_target: Target::Cutoff, mod3_percent: 30.0, volume_db: 0.5,
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const DETUNED_DUNGEON: FactoryPatch = FactoryPatch {
    name: "Detuned Dungeon", kind: KIND, words: "unison saw dark drone mono",
    patch: Patch {
        unison: 3, unison_detune_cents: 22.0, unison_spread_percent: 35.0, attack_step: 1,
        sustain_step: 14, filter: LowPass, cutoff_hz: 900.0, resonance_step: 3,
        key_tracking_percent: 50.0, mono: true, glide_ms: 90.0, lfo2_shape: LfoShape::Triangle,
        lfo2_sync: LfoSync::TwoBars, mod1_source: Source::Lfo2, mod1_target: Target::Cutoff,
        mod1_percent: 12.0, mod2_source: Source::Wheel, mod2_target: Target::Cutoff,
        mod2_percent: 45.0, volume_db: 4.5, ..Patch::PLAIN
    },
};

/// One key plays the octaves, in sixteenths.
#[rustfmt::skip]
pub(super) const BOUNCING_OCTAVES: FactoryPatch = FactoryPatch {
    name: "Bouncing Octaves", kind: KIND, words: "table synced sequence disco mono",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 32.0, width_sweep_percent: 12.0, width_sweep_hz: 0.5,
        sustain_step: 13, release_step: 3, filter: LowPass, cutoff_hz: 380.0, resonance_step: 10,
        key_tracking_percent: 50.0, table_rate: TableRate::ThirtySecond, hard_restart: true,
        mono: true, volume_db: 1.5,
        tables: Tables {
            pitch: semitones([0, 0, 12, 0]).looping(0).every(2),
            filter: cutoffs([30, 0, 18, -4, 30, 2, 18, -4]).looping(0).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SYNC_GROWL: FactoryPatch = FactoryPatch {
    name: "Sync Growl", kind: KIND, words: "sync saw velocity aggressive mono",
    patch: Patch {
        sync: true, interval_semitones: 3.0, interval_envelope_semitones: 14.0, hard_restart: true,
        sustain_step: 8, release_step: 3, filter: LowPass, cutoff_hz: 1600.0, resonance_step: 5,
        key_tracking_percent: 40.0, filter_envelope_octaves: 1.2, mono: true, glide_ms: 30.0,
        mod1_source: Source::Velocity, mod1_target: Target::Interval, mod1_percent: 20.0,
        mod2_source: Source::Wheel, mod2_target: Target::Interval, mod2_percent: 40.0,
        volume_db: 8.5, ..Patch::PLAIN
    },
};
