//! Slow sounds for held chords.

use super::FactoryPatch;
use super::tables::cutoffs;
use crate::Chip::Mos6581;
use crate::FilterMode::{BandPass, LowPass, Notch};
use crate::Waveform::Pulse;
use crate::{
    ChipMode, DelayTime, LfoShape, LfoSync, ModSource as Source, ModTarget as Target, Patch,
    TableRate, Tables,
};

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

#[rustfmt::skip]
pub(super) const STARFIELD: FactoryPatch = FactoryPatch {
    name: "Starfield", kind: KIND, words: "unison saw wide lfo lush",
    patch: Patch {
        unison: 5, unison_detune_cents: 17.0, unison_spread_percent: 100.0, attack_step: 10,
        decay_step: 11, sustain_step: 13, release_step: 11, filter: LowPass, cutoff_hz: 1700.0,
        resonance_step: 3, key_tracking_percent: 50.0, lfo2_shape: LfoShape::Triangle,
        lfo2_hz: 0.13, mod1_source: Source::Lfo2, mod1_target: Target::Cutoff, mod1_percent: 16.0,
        mod2_source: Source::Wheel, mod2_target: Target::Cutoff, mod2_percent: 35.0,
        room_percent: 50.0, volume_db: -0.5, ..Patch::PLAIN
    },
};

/// The filter steps through a bar of sixteenths.
#[rustfmt::skip]
pub(super) const COLOUR_CYCLE: FactoryPatch = FactoryPatch {
    name: "Colour Cycle", kind: KIND, words: "table synced rhythmic filter gate delay",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 40.0, width_sweep_percent: 25.0, width_sweep_hz: 0.3,
        unison: 2, unison_detune_cents: 10.0, unison_spread_percent: 80.0, attack_step: 4,
        sustain_step: 14, release_step: 9, filter: LowPass, cutoff_hz: 700.0, resonance_step: 10,
        key_tracking_percent: 60.0, table_rate: TableRate::Sixteenth, delay_percent: 25.0,
        delay_time: DelayTime::DottedEighth, delay_feedback_percent: 35.0, room_percent: 25.0,
        volume_db: -6.0,
        tables: Tables {
            filter: cutoffs([
                26, -6, 8, 22, -6, 6, 28, 0, 14, -6, 24, 4, -8, 30, 10, 18,
            ]).looping(0),
            ..Tables::EMPTY
        },
        ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const GLASS_CHOIR: FactoryPatch = FactoryPatch {
    name: "Glass Choir", kind: KIND, words: "triangle voices unison soft airy",
    patch: Patch {
        waveform: Pulse, pulse_width_percent: 46.0, width_sweep_percent: 6.0, width_sweep_hz: 0.35,
        unison: 3, unison_detune_cents: 12.0, unison_spread_percent: 85.0, attack_step: 10,
        decay_step: 11, sustain_step: 13, release_step: 10, filter: BandPass, cutoff_hz: 760.0,
        resonance_step: 7, key_tracking_percent: 35.0, vibrato_cents: 11.0, vibrato_hz: 4.8,
        vibrato_delay_ms: 900.0, mod1_source: Source::Pressure, mod1_target: Target::Cutoff,
        mod1_percent: 15.0, room_percent: 60.0, volume_db: 0.5, ..Patch::PLAIN
    },
};

#[rustfmt::skip]
pub(super) const THREE_VOICE_HYMN: FactoryPatch = FactoryPatch {
    name: "Three Voice Hymn", kind: KIND, words: "chip mode 6581 filter sweep lfo",
    patch: Patch {
        chip: Mos6581, chip_mode: ChipMode::Pal, waveform: Pulse, pulse_width_percent: 35.0,
        width_sweep_percent: 20.0, width_sweep_hz: 0.45, attack_step: 9, decay_step: 11,
        release_step: 10, filter: LowPass, cutoff_hz: 1300.0, resonance_step: 10,
        lfo2_shape: LfoShape::Triangle, lfo2_sync: LfoSync::TwoBars, mod1_source: Source::Lfo2,
        mod1_target: Target::Cutoff, mod1_percent: 20.0, room_percent: 30.0, ..Patch::PLAIN
    },
};
