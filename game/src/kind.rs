//! The one list of the activities. Whatever differs between them matches on it with no wildcard,
//! so the compiler names every place where a new one must be wired in.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Kind {
    Chordcentration,
    HotAndCold,
    HippoTeeth,
    Drill,
    Quiz,
}

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Those that a task can set. A board code holds a place in this list, so it never changes.
    pub const FOR_TASKS: [Self; 4] = [
        Self::Drill,
        Self::Chordcentration,
        Self::HotAndCold,
        Self::HippoTeeth,
    ];

    /// As files, projects and the command line have it, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Chordcentration => "chordcentration",
            Self::HotAndCold => "hot-and-cold",
            Self::HippoTeeth => "hippo-teeth",
            Self::Drill => "drill",
            Self::Quiz => "quiz",
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Drill => "Drill",
            Self::Quiz => "Quiz",
            Self::Chordcentration => "Chordcentration",
            Self::HotAndCold => "Hot and Cold",
            Self::HippoTeeth => "Hippo Teeth",
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::with_id(&id).ok_or_else(|| de::Error::custom(format!("`{id}` is no activity")))
    }
}
