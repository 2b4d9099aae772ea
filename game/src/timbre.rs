//! The sound that a drill, a task or a worksheet is asked in.

use std::str::FromStr;

use dsp::TeachingVoice::{self, Brass, Chip, Flute, Keys, Piano, Reed, Strings};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The piano, on which exams are played, and between its turns two of the SID's voices that are
/// unlike each other.
const MIX: [TeachingVoice; 9] = [Piano, Flute, Brass, Piano, Strings, Chip, Piano, Reed, Keys];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Timbre {
    One(TeachingVoice),
    /// Another voice for each question, so that the ear does not learn one sound.
    Mixed,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the voices are {}", Timbre::ALL.map(Timbre::id).join(", "))]
pub struct UnknownTimbre;

impl Timbre {
    /// A board code holds a place in this list, so new ones go at the end.
    pub const ALL: [Self; 8] = [
        Self::One(Keys),
        Self::One(Flute),
        Self::One(Reed),
        Self::One(Strings),
        Self::One(Brass),
        Self::One(Chip),
        Self::One(Piano),
        Self::Mixed,
    ];

    /// What files and commands know it by. It never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::One(voice) => voice.id(),
            Self::Mixed => "mixed",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::One(voice) => voice.name(),
            Self::Mixed => "Mixed",
        }
    }

    /// "on the piano", "in mixed voices" or "in the Reed voice".
    pub fn in_words(self) -> String {
        match self {
            Self::One(Piano) => "on the piano".to_owned(),
            Self::One(voice) => format!("in the {} voice", voice.name()),
            Self::Mixed => "in mixed voices".to_owned(),
        }
    }

    /// That of question `number`. It goes by the number alone, so it says nothing of the answer.
    pub fn voice(self, number: usize) -> TeachingVoice {
        match self {
            Self::One(voice) => voice,
            Self::Mixed => MIX[number % MIX.len()],
        }
    }

    pub fn has_piano(self) -> bool {
        matches!(self, Self::One(Piano) | Self::Mixed)
    }
}

/// In any letter case.
impl FromStr for Timbre {
    type Err = UnknownTimbre;

    fn from_str(text: &str) -> Result<Self, UnknownTimbre> {
        let is_named = |it: &Self| it.id().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(UnknownTimbre)
    }
}

impl Serialize for Timbre {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Timbre {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        String::deserialize(reader)?
            .parse()
            .map_err(D::Error::custom)
    }
}
