//! The drums that rhythms are asked on.

use serde::{Deserialize, Serialize};

/// The pitches of [`Drum::Click`] and [`Drum::Bell`].
pub(crate) const METRONOME_HZ: [f32; 2] = [1320.0, 1980.0];

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Drum {
    #[default]
    #[serde(rename = "kick")]
    Kick,
    #[serde(rename = "snare")]
    Snare,
    #[serde(rename = "hat")]
    Hat,
    /// A metronome's beat.
    #[serde(rename = "click")]
    Click,
    /// A metronome's downbeat.
    #[serde(rename = "bell")]
    Bell,
}

impl Drum {
    pub const ALL: [Self; 5] = [Self::Kick, Self::Snare, Self::Hat, Self::Click, Self::Bell];
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub drum: Drum,
    /// From the start of the phrase.
    pub start_beats: f32,
    /// From 0 to 1.
    pub velocity: f32,
}

impl Hit {
    pub(crate) fn can_sound(&self) -> bool {
        self.start_beats >= 0.0 && self.start_beats.is_finite() && self.velocity > 0.0
    }
}
