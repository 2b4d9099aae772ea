use std::fmt;
use std::str::FromStr;

use game::Kind;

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

game::stored_as_text!(Slot);

impl Slot {
    pub fn is_own(self) -> bool {
        matches!(self, Self::Own(_))
    }
}

/// As files and projects have it, so it never changes.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Own(kind) => kind.id(),
            Self::Classroom => "classroom",
            Self::Projector => "projector",
        })
    }
}

impl FromStr for Slot {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let own = Kind::ALL.iter().copied().map(Self::Own);
        let mut slots = own.chain([Self::Classroom, Self::Projector]);
        (slots.find(|slot| slot.to_string() == id)).ok_or_else(|| format!("`{id}` is no slot"))
    }
}
