//! A sound, as plain data. [`Param`] has the range, unit and text of each field.

use serde::{Deserialize, Deserializer, Serialize};

use crate::Param;

/// Which SID is modelled. They differ in the filter and the combined waveforms.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chip {
    /// The original, with a filter that saturates and thin combined waveforms.
    #[serde(rename = "6581")]
    Mos6581,
    /// The later chip, with a clean filter and full combined waveforms.
    #[serde(rename = "8580")]
    Mos8580,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Waveform {
    Triangle,
    Saw,
    Pulse,
    /// Clocked by the pitch: low notes rumble and high notes hiss.
    Noise,
    SawTriangle,
    PulseTriangle,
    PulseSaw,
    PulseSawTriangle,
}

impl Waveform {
    /// Whether the pulse width shapes this waveform.
    pub fn has_pulse(self) -> bool {
        matches!(
            self,
            Self::Pulse | Self::PulseTriangle | Self::PulseSaw | Self::PulseSawTriangle
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FilterMode {
    Off,
    LowPass,
    BandPass,
    HighPass,
    Notch,
}

/// Plays the held notes in turn on one voice, in step with a television's frames.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arpeggio {
    Off,
    /// 50 frames a second.
    Pal,
    /// 60 frames a second.
    Ntsc,
}

/// Every setting of the synthesiser. The engine clamps what is out of range.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Patch {
    pub chip: Chip,
    pub waveform: Waveform,
    /// The share of a cycle, in percent, before the pulse goes high.
    pub pulse_width: f32,
    /// How far the width swings each way, in percent of a cycle.
    pub width_sweep: f32,
    pub width_sweep_hz: f32,

    /// The note restarts the heard oscillator, which runs `interval` above it.
    pub sync: bool,
    /// A silent oscillator `interval` from the note flips the heard one.
    pub ring: bool,
    /// In semitones.
    pub interval: f32,
    /// Semitones added to the interval at the top of the envelope.
    pub interval_envelope: f32,

    /// This and the next three are the chip's sixteen steps, 0 to 15.
    #[serde(deserialize_with = "nearest_whole")]
    pub attack: u8,
    #[serde(deserialize_with = "nearest_whole")]
    pub decay: u8,
    #[serde(deserialize_with = "nearest_whole")]
    pub sustain: u8,
    #[serde(deserialize_with = "nearest_whole")]
    pub release: u8,

    pub filter: FilterMode,
    /// For middle C with the envelope at zero.
    pub cutoff_hz: f32,
    /// From 0 to 15.
    #[serde(deserialize_with = "nearest_whole")]
    pub resonance: u8,
    /// In percent; at 100 the cutoff rises an octave with each octave played.
    pub key_tracking: f32,
    /// Octaves added to the cutoff at the top of the envelope.
    pub filter_envelope: f32,

    pub vibrato_cents: f32,
    pub vibrato_hz: f32,
    /// How long the vibrato takes to grow to its full depth.
    pub vibrato_delay_ms: f32,
    /// Each note starts this many semitones away and slides home: positive falls, negative rises.
    pub pitch_sweep: f32,
    pub pitch_sweep_ms: f32,

    /// One voice, legato: overlapping notes do not restart the envelope.
    pub mono: bool,
    pub glide_ms: f32,
    pub arpeggio: Arpeggio,
    /// Frames for each note of the arpeggio.
    #[serde(deserialize_with = "nearest_whole")]
    pub arpeggio_frames: u8,
    /// In semitones.
    #[serde(deserialize_with = "nearest_whole")]
    pub bend_range: u8,
    /// In percent; at 0 every note is at full level.
    pub velocity_sensitivity: f32,
    /// The pitch of A4.
    pub tuning_hz: f32,

    /// In percent.
    pub room: f32,
    pub volume_db: f32,
}

/// Takes any number, so that one past a byte's range is clamped like one past its parameter's.
fn nearest_whole<'de, D: Deserializer<'de>>(number: D) -> Result<u8, D::Error> {
    f64::deserialize(number).map(|number| number.round() as u8)
}

impl Patch {
    /// A plain saw, with no filter, modulation or room.
    pub const PLAIN: Self = Self {
        chip: Chip::Mos8580,
        waveform: Waveform::Saw,
        pulse_width: 50.0,
        width_sweep: 0.0,
        width_sweep_hz: 0.8,
        sync: false,
        ring: false,
        interval: 7.0,
        interval_envelope: 0.0,
        attack: 0,
        decay: 9,
        sustain: 12,
        release: 5,
        filter: FilterMode::Off,
        cutoff_hz: 2000.0,
        resonance: 0,
        key_tracking: 0.0,
        filter_envelope: 0.0,
        vibrato_cents: 0.0,
        vibrato_hz: 5.5,
        vibrato_delay_ms: 0.0,
        pitch_sweep: 0.0,
        pitch_sweep_ms: 100.0,
        mono: false,
        glide_ms: 0.0,
        arpeggio: Arpeggio::Off,
        arpeggio_frames: 1,
        bend_range: 2,
        velocity_sensitivity: 60.0,
        tuning_hz: 440.0,
        room: 0.0,
        volume_db: 0.0,
    };

    /// This patch with every value in its range, and the default for any that is not a number.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        for &param in Param::ALL {
            let value = param.get(&self);
            param.set(&mut self, value);
        }
        self
    }
}

impl Default for Patch {
    fn default() -> Self {
        Self::PLAIN
    }
}
