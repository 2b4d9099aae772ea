//! A sound, as plain data. [`Param`](crate::Param) has the range and text of each field.
//!
//! The names in `serde(rename)` are those in users' files and projects, and never change.

mod choices;
mod modulation;
mod question;
mod timing;

pub use choices::{Arpeggio, Chip, ChipMode, FilterMode, Instrument, Waveform};
pub use modulation::{Lfo, LfoShape, ModSlot, ModSource, ModTarget};
use serde::{Deserialize, Deserializer};
pub use timing::{DelayTime, LfoSync, TableRate};

use crate::Tables;

/// Every setting of the synthesiser. The engine clamps what is out of range.
///
/// It is written from [`Param`](crate::Param)'s table, so the fields keep to that order.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(default)]
pub struct Patch {
    #[serde(rename = "chip")]
    pub chip: Chip,
    #[serde(rename = "waveform")]
    pub waveform: Waveform,
    /// The share of a cycle before the pulse goes high.
    #[serde(rename = "pulse_width")]
    pub pulse_width_percent: f32,
    /// How far the width swings each way, as a share of a cycle.
    #[serde(rename = "width_sweep")]
    pub width_sweep_percent: f32,
    #[serde(rename = "width_sweep_hz")]
    pub width_sweep_hz: f32,

    /// The note restarts the heard oscillator, which runs the interval above it.
    #[serde(rename = "sync")]
    pub sync: bool,
    /// A silent oscillator, the interval from the note, flips the heard one.
    #[serde(rename = "ring")]
    pub ring: bool,
    #[serde(rename = "interval")]
    pub interval_semitones: f32,
    /// Added to the interval at the top of the envelope.
    #[serde(rename = "interval_envelope")]
    pub interval_envelope_semitones: f32,

    /// A step is one of the chip's sixteen settings, 0 to 15.
    #[serde(rename = "attack", deserialize_with = "nearest_whole")]
    pub attack_step: u8,
    #[serde(rename = "decay", deserialize_with = "nearest_whole")]
    pub decay_step: u8,
    #[serde(rename = "sustain", deserialize_with = "nearest_whole")]
    pub sustain_step: u8,
    #[serde(rename = "release", deserialize_with = "nearest_whole")]
    pub release_step: u8,

    #[serde(rename = "filter")]
    pub filter: FilterMode,
    /// For middle C with the envelope at zero.
    #[serde(rename = "cutoff_hz")]
    pub cutoff_hz: f32,
    #[serde(rename = "resonance", deserialize_with = "nearest_whole")]
    pub resonance_step: u8,
    /// At 100 the cutoff rises an octave with each octave played.
    #[serde(rename = "key_tracking")]
    pub key_tracking_percent: f32,
    /// Added to the cutoff at the top of the envelope.
    #[serde(rename = "filter_envelope")]
    pub filter_envelope_octaves: f32,

    #[serde(rename = "vibrato_cents")]
    pub vibrato_cents: f32,
    #[serde(rename = "vibrato_hz")]
    pub vibrato_hz: f32,
    /// How long the vibrato takes to grow to its full depth.
    #[serde(rename = "vibrato_delay_ms")]
    pub vibrato_delay_ms: f32,
    /// Each note starts this far away and slides home: positive falls, negative rises.
    #[serde(rename = "pitch_sweep")]
    pub pitch_sweep_semitones: f32,
    #[serde(rename = "pitch_sweep_ms")]
    pub pitch_sweep_ms: f32,

    /// One voice, legato: overlapping notes do not restart the envelope.
    #[serde(rename = "mono")]
    pub mono: bool,
    #[serde(rename = "glide_ms")]
    pub glide_ms: f32,
    #[serde(rename = "arpeggio")]
    pub arpeggio: Arpeggio,
    /// Frames for each note of the arpeggio.
    #[serde(rename = "arpeggio_frames", deserialize_with = "nearest_whole")]
    pub arpeggio_frames: u8,
    #[serde(rename = "bend_range", deserialize_with = "nearest_whole")]
    pub bend_range_semitones: u8,
    /// At 0 every note is at full level.
    #[serde(rename = "velocity_sensitivity")]
    pub velocity_sensitivity_percent: f32,
    /// The pitch of A4.
    #[serde(rename = "tuning_hz")]
    pub tuning_hz: f32,

    #[serde(rename = "room")]
    pub room_percent: f32,
    #[serde(rename = "volume_db")]
    pub volume_db: f32,

    #[serde(rename = "instrument")]
    pub instrument: Instrument,
    #[serde(rename = "chip_mode")]
    pub chip_mode: ChipMode,
    /// Every note starts from silence, on time, and at the start of its cycle.
    #[serde(rename = "hard_restart")]
    pub hard_restart: bool,
    #[serde(rename = "table_rate")]
    pub table_rate: TableRate,

    /// Oscillators for each note.
    #[serde(rename = "unison", deserialize_with = "nearest_whole")]
    pub unison: u8,
    /// How far the outermost are from the note.
    #[serde(rename = "unison_detune_cents")]
    pub unison_detune_cents: f32,
    /// At 100 the outermost are hard left and right.
    #[serde(rename = "unison_spread")]
    pub unison_spread_percent: f32,

    #[serde(rename = "lfo1_shape")]
    pub lfo1_shape: LfoShape,
    #[serde(rename = "lfo1_hz")]
    pub lfo1_hz: f32,
    #[serde(rename = "lfo1_sync")]
    pub lfo1_sync: LfoSync,
    #[serde(rename = "lfo2_shape")]
    pub lfo2_shape: LfoShape,
    #[serde(rename = "lfo2_hz")]
    pub lfo2_hz: f32,
    #[serde(rename = "lfo2_sync")]
    pub lfo2_sync: LfoSync,

    #[serde(rename = "mod1_source")]
    pub mod1_source: ModSource,
    #[serde(rename = "mod1_target")]
    pub mod1_target: ModTarget,
    #[serde(rename = "mod1_amount")]
    pub mod1_percent: f32,
    #[serde(rename = "mod2_source")]
    pub mod2_source: ModSource,
    #[serde(rename = "mod2_target")]
    pub mod2_target: ModTarget,
    #[serde(rename = "mod2_amount")]
    pub mod2_percent: f32,
    #[serde(rename = "mod3_source")]
    pub mod3_source: ModSource,
    #[serde(rename = "mod3_target")]
    pub mod3_target: ModTarget,
    #[serde(rename = "mod3_amount")]
    pub mod3_percent: f32,
    #[serde(rename = "mod4_source")]
    pub mod4_source: ModSource,
    #[serde(rename = "mod4_target")]
    pub mod4_target: ModTarget,
    #[serde(rename = "mod4_amount")]
    pub mod4_percent: f32,

    /// The level of the first echo.
    #[serde(rename = "delay")]
    pub delay_percent: f32,
    #[serde(rename = "delay_time")]
    pub delay_time: DelayTime,
    /// Each echo's share of the one before.
    #[serde(rename = "delay_feedback")]
    pub delay_feedback_percent: f32,

    /// The one field that is no parameter.
    #[serde(rename = "tables")]
    pub tables: Tables,
}

/// Takes any number from a file, so that one past a byte's range is clamped like one past its parameter's.
pub(crate) fn nearest_whole<'de, D: Deserializer<'de>>(number: D) -> Result<u8, D::Error> {
    match number.is_human_readable() {
        true => f64::deserialize(number).map(|number| number.round() as u8),
        false => u8::deserialize(number),
    }
}

impl Patch {
    pub const MOST_UNISON: u8 = 7;

    /// A plain saw, with no filter, modulation or room.
    pub const PLAIN: Self = Self {
        chip: Chip::Mos8580,
        waveform: Waveform::Saw,
        pulse_width_percent: 50.0,
        width_sweep_percent: 0.0,
        width_sweep_hz: 0.8,
        sync: false,
        ring: false,
        interval_semitones: 7.0,
        interval_envelope_semitones: 0.0,
        attack_step: 0,
        decay_step: 9,
        sustain_step: 12,
        release_step: 5,
        filter: FilterMode::Off,
        cutoff_hz: 2000.0,
        resonance_step: 0,
        key_tracking_percent: 0.0,
        filter_envelope_octaves: 0.0,
        vibrato_cents: 0.0,
        vibrato_hz: 5.5,
        vibrato_delay_ms: 0.0,
        pitch_sweep_semitones: 0.0,
        pitch_sweep_ms: 100.0,
        mono: false,
        glide_ms: 0.0,
        arpeggio: Arpeggio::Off,
        arpeggio_frames: 1,
        bend_range_semitones: 2,
        velocity_sensitivity_percent: 60.0,
        tuning_hz: 440.0,
        room_percent: 0.0,
        volume_db: 0.0,
        instrument: Instrument::Sid,
        chip_mode: ChipMode::Off,
        hard_restart: false,
        table_rate: TableRate::Hz50,
        unison: 1,
        unison_detune_cents: 15.0,
        unison_spread_percent: 70.0,
        lfo1_shape: LfoShape::Sine,
        lfo1_hz: 2.0,
        lfo1_sync: LfoSync::Free,
        lfo2_shape: LfoShape::Triangle,
        lfo2_hz: 0.3,
        lfo2_sync: LfoSync::Free,
        mod1_source: ModSource::Off,
        mod1_target: ModTarget::Cutoff,
        mod1_percent: 0.0,
        mod2_source: ModSource::Off,
        mod2_target: ModTarget::Width,
        mod2_percent: 0.0,
        mod3_source: ModSource::Off,
        mod3_target: ModTarget::Pitch,
        mod3_percent: 0.0,
        mod4_source: ModSource::Off,
        mod4_target: ModTarget::Volume,
        mod4_percent: 0.0,
        delay_percent: 0.0,
        delay_time: DelayTime::DottedEighth,
        delay_feedback_percent: 35.0,
        tables: Tables::EMPTY,
    };
}

impl Default for Patch {
    fn default() -> Self {
        Self::PLAIN
    }
}
