//! What a patch chooses between for its voice.

use serde::{Deserialize, Serialize};

/// What the keys play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instrument {
    #[serde(rename = "sid")]
    Sid,
    #[serde(rename = "piano")]
    Piano,
    /// A drum on each of General MIDI's keys, each with a patch of its own.
    #[serde(rename = "kit")]
    Kit,
}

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
pub enum Waveform {
    #[serde(rename = "triangle")]
    Triangle,
    #[serde(rename = "saw")]
    Saw,
    #[serde(rename = "pulse")]
    Pulse,
    /// Clocked by the pitch: low notes rumble and high notes hiss.
    #[serde(rename = "noise")]
    Noise,
    #[serde(rename = "saw-triangle")]
    SawTriangle,
    #[serde(rename = "pulse-triangle")]
    PulseTriangle,
    #[serde(rename = "pulse-saw")]
    PulseSaw,
    #[serde(rename = "pulse-saw-triangle")]
    PulseSawTriangle,
}

impl Waveform {
    /// Whether the pulse width shapes this waveform.
    pub(crate) fn has_pulse(self) -> bool {
        matches!(
            self,
            Self::Pulse | Self::PulseTriangle | Self::PulseSaw | Self::PulseSawTriangle
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FilterMode {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "low-pass")]
    LowPass,
    #[serde(rename = "band-pass")]
    BandPass,
    #[serde(rename = "high-pass")]
    HighPass,
    #[serde(rename = "notch")]
    Notch,
}

/// Plays the held notes in turn on one voice, in step with a television's frames.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arpeggio {
    #[serde(rename = "off")]
    Off,
    /// 50 frames a second.
    #[serde(rename = "pal")]
    Pal,
    /// 60 frames a second.
    #[serde(rename = "ntsc")]
    Ntsc,
}

/// Three voices through one filter, with the chip's registers, at the clock of one kind of machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChipMode {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "pal")]
    Pal,
    #[serde(rename = "ntsc")]
    Ntsc,
}
