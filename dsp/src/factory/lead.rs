//! One line at a time, for tunes.

use super::FactoryPatch;
use super::tables::{cutoffs, semitones, waves, widths};
use crate::Chip::Mos6581;
use crate::FilterMode::{BandPass, LowPass};
use crate::PitchStep::{Absolute, Relative};
use crate::Waveform::{Noise, Pulse, PulseSaw, Triangle};
use crate::{
    ChipMode, DelayTime, LfoShape, ModSource as Source, ModTarget as Target, Patch, Table,
    TableRate, Tables,
};

const KIND: &str = "Lead";

#[rustfmt::skip]
pub(super) const BREADBIN_LEAD: FactoryPatch = FactoryPatch {
    name: "Breadbin Lead", kind: KIND, words: "pulse pwm 6581 mono",
    patch: Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 38.0, width_sweep_percent: 24.0,
        width_sweep_hz: 0.9, decay_step: 9, sustain_step: 11, release_step: 7, filter: LowPass,
        cutoff_hz: 5200.0, resonance_step: 6, key_tracking_percent: 40.0, vibrato_cents: 24.0,
        vibrato_hz: 6.0, vibrato_delay_ms: 450.0, mono: true, glide_ms: 45.0, room_percent: 14.0,
        volume_db: 5.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SYNC_SCREAM: FactoryPatch = FactoryPatch {
    name: "Sync Scream", kind: KIND, words: "saw mono solo",
    patch: Patch {
        sync: true, interval_semitones: 5.0, interval_envelope_semitones: 19.0, decay_step: 11,
        sustain_step: 7, release_step: 7, vibrato_cents: 18.0, vibrato_delay_ms: 500.0, mono: true,
        glide_ms: 60.0, room_percent: 18.0, volume_db: 7.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const LOADER_WHISTLE: FactoryPatch = FactoryPatch {
    name: "Loader Whistle", kind: KIND, words: "triangle flute soft mono",
    patch: Patch {
        waveform: Triangle, attack_step: 3, sustain_step: 13, release_step: 8, vibrato_cents: 35.0,
        vibrato_hz: 6.2, vibrato_delay_ms: 350.0, pitch_sweep_semitones: -1.0, pitch_sweep_ms: 50.0,
        mono: true, glide_ms: 70.0, room_percent: 28.0, volume_db: 6.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const NASAL_HERO: FactoryPatch = FactoryPatch {
    name: "Nasal Hero", kind: KIND, words: "combined reed mono",
    patch: Patch {
        waveform: PulseSaw, pulse_width_percent: 45.0, width_sweep_percent: 25.0,
        width_sweep_hz: 0.5, sustain_step: 12, release_step: 6, vibrato_cents: 20.0,
        vibrato_delay_ms: 300.0, mono: true, glide_ms: 30.0, room_percent: 12.0, volume_db: 5.0,
        ..Patch::PLAIN
    },
};

/// A frame of noise, a frame an octave up, and then a slowly opening pulse.
#[rustfmt::skip]
pub(super) const TITLE_SCREEN: FactoryPatch = FactoryPatch {
    name: "Title Screen", kind: KIND, words: "pulse pwm chip mode table hard restart mono",
    patch: Patch {
        chip_mode: ChipMode::Pal, hard_restart: true, waveform: Pulse, pulse_width_percent: 22.0,
        sustain_step: 11, release_step: 8, vibrato_cents: 28.0, vibrato_hz: 6.0,
        vibrato_delay_ms: 380.0, mono: true, glide_ms: 40.0, room_percent: 10.0, volume_db: 1.5,
        tables: Tables {
            wave: waves([Noise, Pulse]),
            pitch: Table::new(&[Absolute(91), Relative(12), Relative(0)]),
            width: widths([0, 26, 8]).looping(1).every(16).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const SEVEN_SAWS: FactoryPatch = FactoryPatch {
    name: "Seven Saws", kind: KIND, words: "unison supersaw trance wide delay",
    patch: Patch {
        unison: 7, unison_detune_cents: 24.0, unison_spread_percent: 90.0, attack_step: 1,
        decay_step: 10, release_step: 8, filter: LowPass, cutoff_hz: 6000.0, resonance_step: 2,
        key_tracking_percent: 50.0, mono: true, glide_ms: 25.0, delay_percent: 24.0,
        delay_time: DelayTime::DottedEighth, delay_feedback_percent: 38.0, room_percent: 22.0,
        mod1_source: Source::Velocity, mod1_target: Target::Cutoff, mod1_percent: 15.0,
        volume_db: 4.0, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const ECHO_CAVERN: FactoryPatch = FactoryPatch {
    name: "Echo Cavern", kind: KIND, words: "pulse delay square soft mono",
    patch: Patch {
        waveform: Pulse, attack_step: 1, sustain_step: 9, release_step: 6, filter: LowPass,
        cutoff_hz: 1500.0, resonance_step: 4, key_tracking_percent: 80.0,
        filter_envelope_octaves: 1.2, vibrato_cents: 18.0, vibrato_hz: 5.6, vibrato_delay_ms: 300.0,
        mono: true, glide_ms: 35.0, delay_percent: 42.0, delay_time: DelayTime::DottedEighth,
        delay_feedback_percent: 52.0, room_percent: 24.0, mod1_source: Source::Pressure,
        mod1_target: Target::Vibrato, mod1_percent: 25.0, volume_db: 2.0, ..Patch::PLAIN
    },
};

/// The wheel and pressure tear the interval upwards.
#[rustfmt::skip]
pub(super) const WHEEL_SYNC: FactoryPatch = FactoryPatch {
    name: "Wheel Sync", kind: KIND, words: "sync wheel pressure expressive mono",
    patch: Patch {
        sync: true, interval_semitones: 7.0, interval_envelope_semitones: 5.0, decay_step: 10,
        sustain_step: 11, release_step: 6, vibrato_cents: 14.0, vibrato_hz: 5.8,
        vibrato_delay_ms: 420.0, mono: true, glide_ms: 50.0, lfo2_shape: LfoShape::Triangle,
        lfo2_hz: 0.35, mod1_source: Source::Wheel, mod1_target: Target::Interval,
        mod1_percent: 60.0, mod2_source: Source::Pressure, mod2_target: Target::Interval,
        mod2_percent: 30.0, mod3_source: Source::Lfo2, mod3_target: Target::Interval,
        mod3_percent: 8.0, delay_percent: 16.0, delay_time: DelayTime::Eighth,
        delay_feedback_percent: 28.0, room_percent: 12.0, volume_db: 5.0, ..Patch::PLAIN
    },
};

/// The note flickers with its octave as it starts, and drops one as it ends.
#[rustfmt::skip]
pub(super) const OCTAVE_TRILL: FactoryPatch = FactoryPatch {
    name: "Octave Trill", kind: KIND, words: "pulse table ntsc chirp mono",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 30.0, width_sweep_percent: 14.0, width_sweep_hz: 1.1,
        sustain_step: 10, release_step: 8, table_rate: TableRate::Hz60, hard_restart: true,
        vibrato_cents: 20.0, vibrato_hz: 6.4, vibrato_delay_ms: 500.0, mono: true,
        room_percent: 14.0, volume_db: 2.0,
        tables: Tables {
            pitch: semitones([12, 0, 12, 0, 12, 0, -12]).releasing(6).every(2),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const FUZZ_CARTRIDGE: FactoryPatch = FactoryPatch {
    name: "Fuzz Cartridge", kind: KIND, words: "guitar 6581 distorted overdrive mono",
    patch: Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 28.0, width_sweep_percent: 12.0,
        width_sweep_hz: 0.4, unison: 2, unison_detune_cents: 9.0, unison_spread_percent: 30.0,
        decay_step: 11, sustain_step: 11, release_step: 7, filter: LowPass, cutoff_hz: 1100.0,
        resonance_step: 13, key_tracking_percent: 60.0, filter_envelope_octaves: 1.3,
        vibrato_cents: 34.0, vibrato_hz: 5.4, vibrato_delay_ms: 650.0, pitch_sweep_semitones: -2.0,
        pitch_sweep_ms: 70.0, mono: true, glide_ms: 60.0, mod1_source: Source::Pressure,
        mod1_target: Target::Cutoff, mod1_percent: 25.0, delay_percent: 20.0,
        delay_time: DelayTime::Quarter, delay_feedback_percent: 30.0, room_percent: 16.0,
        volume_db: 3.5, ..Patch::PLAIN
    },
};

/// Two quick frames of breath come before the triangle.
#[rustfmt::skip]
pub(super) const BAMBOO_BYTE: FactoryPatch = FactoryPatch {
    name: "Bamboo Byte", kind: KIND, words: "flute breath triangle table mono",
    patch: Patch {
        waveform: Triangle, attack_step: 3, release_step: 7, table_rate: TableRate::Hz100,
        filter: LowPass, cutoff_hz: 2400.0, key_tracking_percent: 70.0, vibrato_cents: 22.0,
        vibrato_hz: 5.2, vibrato_delay_ms: 420.0, mono: true, glide_ms: 30.0,
        mod1_source: Source::Pressure, mod1_target: Target::Vibrato, mod1_percent: 20.0,
        delay_percent: 18.0, delay_time: DelayTime::QuarterTriplet, delay_feedback_percent: 30.0,
        room_percent: 32.0, volume_db: 5.5,
        tables: Tables {
            wave: waves([Noise, Noise, Triangle]),
            pitch: semitones([24, 24, 0]),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const TALKING_SPRITE: FactoryPatch = FactoryPatch {
    name: "Talking Sprite", kind: KIND, words: "wah vowel band-pass table wheel mono",
    patch: Patch {
        attack_step: 1, sustain_step: 13, release_step: 6, filter: BandPass, cutoff_hz: 620.0,
        resonance_step: 12, key_tracking_percent: 40.0, vibrato_cents: 16.0, vibrato_hz: 5.5,
        vibrato_delay_ms: 400.0, mono: true, glide_ms: 55.0, mod1_source: Source::Wheel,
        mod1_target: Target::Cutoff, mod1_percent: 30.0, room_percent: 14.0, volume_db: 6.5,
        tables: Tables {
            filter: cutoffs([-12, 14, 19, 2, -6, 10]).looping(2).every(8).sliding(),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};
