//! The one list of the activities. Whatever differs between them matches on it with no wildcard,
//! so the compiler names every place where a new one must be wired in.

use std::fmt;
use std::str::FromStr;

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

    /// Those that a task can set. A board code holds a place in this list, so add only at its end.
    pub const FOR_TASKS: [Self; 4] = [
        Self::Drill,
        Self::Chordcentration,
        Self::HotAndCold,
        Self::HippoTeeth,
    ];

    /// Those that start from their own menu, and so from the home screen and the command line.
    pub fn games() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kind| match kind {
            Self::Chordcentration | Self::HotAndCold | Self::HippoTeeth => true,
            Self::Drill | Self::Quiz => false,
        })
    }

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

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|kind| kind.id() == id);
        found.ok_or_else(|| format!("`{id}` is no activity"))
    }
}

stored_as_text!(Kind);
