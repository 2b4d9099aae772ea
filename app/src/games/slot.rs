use game::Kind;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place where one game can be left and come back to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// Only these count for the computer's own profile.
    Own(Kind),
    /// A set task.
    Classroom,
    /// A game for a whole room.
    Projector,
}

impl Slot {
    pub fn is_own(self) -> bool {
        matches!(self, Self::Own(_))
    }

    /// As files and projects have it, so it never changes.
    fn id(self) -> &'static str {
        match self {
            Self::Own(kind) => kind.id(),
            Self::Classroom => "classroom",
            Self::Projector => "projector",
        }
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        let own = Kind::ALL.iter().copied().map(Self::Own);
        let mut slots = own.chain([Self::Classroom, Self::Projector]);
        slots.find(|slot| slot.id() == id)
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::with_id(&id).ok_or_else(|| de::Error::custom(format!("`{id}` is no slot")))
    }
}
