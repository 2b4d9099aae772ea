use std::fmt;

use crate::classroom::identity::{self, Person};
use crate::store::Id;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pupil {
    /// Names the pupil's folder, so that no id or name is ever part of a path.
    pub key: Id,
    /// The school's. Where there is none, the name stands in, with "(2)" for a namesake.
    pub id: String,
    pub name: String,
}

impl Pupil {
    pub fn has_school_id(&self) -> bool {
        !identity::is_stand_in(&self.id, &self.name)
    }

    pub(crate) fn person(&self) -> Person {
        Person::new(&self.name, [&*self.id])
    }
}

/// "Clara Schumann (00610)", or without a school's id just the name.
impl fmt::Display for Pupil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.has_school_id() {
            true => write!(f, "{} ({})", self.name, self.id),
            false => f.write_str(&self.id),
        }
    }
}
