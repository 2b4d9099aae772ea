use serde::{Deserialize, Serialize};

use crate::topic::{Item, Topic};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMode", into = "StoredMode")]
pub enum Mode {
    #[default]
    Classic,
    /// The worm is hidden, and plays its tooth's chord or cell.
    ByEar,
    /// A tooth is sprayed by holding its note.
    ByVoice(VoiceLevel),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VoiceLevel {
    EchoLeaps,
    EchoSteps,
    LeapsFromMemory,
    StepsFromMemory,
}

/// Release 0.1 reads only a flag here. So it refuses a game by voice, which it would otherwise play as
/// the classic one.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredMode {
    IsByEar(bool),
    ByVoice(VoiceLevel),
}

stored_form! {
    enum VoiceLevel {
        "echo-leaps" => EchoLeaps,
        "echo-steps" => EchoSteps,
        "leaps-from-memory" => LeapsFromMemory,
        "steps-from-memory" => StepsFromMemory,
    }
}

impl From<StoredMode> for Mode {
    fn from(stored: StoredMode) -> Self {
        match stored {
            StoredMode::IsByEar(by_ear) => Self::by_ear_if(by_ear),
            StoredMode::ByVoice(level) => Self::ByVoice(level),
        }
    }
}

impl From<Mode> for StoredMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::ByVoice(level) => Self::ByVoice(level),
            Mode::Classic | Mode::ByEar => Self::IsByEar(mode == Mode::ByEar),
        }
    }
}

impl Mode {
    pub fn by_ear_if(by_ear: bool) -> Self {
        if by_ear { Self::ByEar } else { Self::Classic }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::ByEar => "By ear",
            Self::ByVoice(_) => "By voice",
        }
    }

    pub fn voice_level(self) -> Option<VoiceLevel> {
        match self {
            Self::ByVoice(level) => Some(level),
            Self::Classic | Self::ByEar => None,
        }
    }
}

impl VoiceLevel {
    /// The easiest first.
    pub const ALL: [Self; 4] = [
        Self::EchoLeaps,
        Self::EchoSteps,
        Self::LeapsFromMemory,
        Self::StepsFromMemory,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::EchoLeaps => "Echo leaps",
            Self::EchoSteps => "Echo steps",
            Self::LeapsFromMemory => "Leaps from memory",
            Self::StepsFromMemory => "Steps from memory",
        }
    }

    /// Whether each worm sounds its tooth's note.
    pub fn is_echo(self) -> bool {
        matches!(self, Self::EchoLeaps | Self::EchoSteps)
    }

    fn has_leaps(self) -> bool {
        matches!(self, Self::EchoLeaps | Self::LeapsFromMemory)
    }

    /// As records hold it, so it never changes.
    pub(super) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn teeth(self) -> Vec<Item> {
        let degrees = match self.has_leaps() {
            true => ["1", "3", "5"],
            false => ["1", "2", "3"],
        };
        Vec::from_iter(degrees.iter().filter_map(|it| Topic::DEGREES.item(it)))
    }

    /// How far each tooth's note lies above the first.
    pub(super) fn semitones(self) -> [u8; 3] {
        if self.has_leaps() {
            [0, 4, 7]
        } else {
            [0, 2, 4]
        }
    }

    /// How far out a note may be. Leaps leave room for someone who is only learning to match one.
    pub(super) fn tolerance_semitones(self) -> f32 {
        if self.has_leaps() { 0.8 } else { 0.6 }
    }
}
