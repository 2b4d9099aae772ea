//! The sounds that questions are asked in.

use serde::{Deserialize, Serialize};

use crate::{Chip, FilterMode, Instrument, Patch, Waveform};

/// A sound with a clear fundamental, steady pitch and short release, as loud as the others from
/// C3 to C6.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TeachingVoice {
    #[default]
    #[serde(rename = "keys")]
    Keys,
    #[serde(rename = "flute")]
    Flute,
    #[serde(rename = "reed")]
    Reed,
    #[serde(rename = "strings")]
    Strings,
    #[serde(rename = "brass")]
    Brass,
    #[serde(rename = "chip")]
    Chip,
    #[serde(rename = "piano")]
    Piano,
}

/// A cutoff that follows the key gives every note the same spectrum, and so the same level.
const TRACKED: Patch = Patch {
    filter: FilterMode::LowPass,
    key_tracking_percent: 100.0,
    release_step: 4,
    velocity_sensitivity_percent: 100.0,
    ..Patch::PLAIN
};

impl TeachingVoice {
    pub const ALL: [Self; 7] = [
        Self::Keys,
        Self::Flute,
        Self::Reed,
        Self::Strings,
        Self::Brass,
        Self::Chip,
        Self::Piano,
    ];

    /// Seeds draw from these and saved games count round them, so the list never changes.
    pub const SID: [Self; 6] = [
        Self::Keys,
        Self::Flute,
        Self::Reed,
        Self::Strings,
        Self::Brass,
        Self::Chip,
    ];

    /// What settings and files know it by. It never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Flute => "flute",
            Self::Reed => "reed",
            Self::Strings => "strings",
            Self::Brass => "brass",
            Self::Chip => "chip",
            Self::Piano => "piano",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "Keys",
            Self::Flute => "Flute",
            Self::Reed => "Reed",
            Self::Strings => "Strings",
            Self::Brass => "Brass",
            Self::Chip => "Chip",
            Self::Piano => "Piano",
        }
    }

    pub fn patch(self) -> Patch {
        match self {
            Self::Keys => Patch {
                waveform: Waveform::Pulse,
                pulse_width_percent: 35.0,
                decay_step: 10,
                sustain_step: 8,
                cutoff_hz: 450.0,
                filter_envelope_octaves: 2.2,
                resonance_step: 2,
                volume_db: -0.5,
                ..TRACKED
            },
            Self::Flute => Patch {
                waveform: Waveform::Triangle,
                attack_step: 3,
                sustain_step: 14,
                filter: FilterMode::Off,
                volume_db: 0.8,
                ..TRACKED
            },
            Self::Reed => Patch {
                waveform: Waveform::Pulse,
                attack_step: 2,
                sustain_step: 13,
                cutoff_hz: 1300.0,
                resonance_step: 3,
                volume_db: -3.3,
                ..TRACKED
            },
            Self::Strings => Patch {
                attack_step: 4,
                sustain_step: 14,
                cutoff_hz: 2400.0,
                volume_db: 1.0,
                ..TRACKED
            },
            Self::Brass => Patch {
                chip: Chip::Mos6581,
                attack_step: 3,
                sustain_step: 12,
                cutoff_hz: 350.0,
                filter_envelope_octaves: 2.4,
                resonance_step: 6,
                volume_db: 5.1,
                ..TRACKED
            },
            Self::Chip => Patch {
                waveform: Waveform::Pulse,
                pulse_width_percent: 32.0,
                width_sweep_percent: 8.0,
                width_sweep_hz: 1.5,
                sustain_step: 11,
                filter: FilterMode::Off,
                volume_db: -1.7,
                ..TRACKED
            },
            Self::Piano => Patch {
                instrument: Instrument::Piano,
                velocity_sensitivity_percent: 100.0,
                unison_spread_percent: 0.0,
                ..Patch::PLAIN
            },
        }
    }
}
