use crate::classroom::{Assignment, Register, stable_hash};
use crate::store::Id;

/// All that a class's folder holds, but for the results. A pupil's computer keeps a copy, for when
/// the folder is out of reach.
#[derive(Clone, PartialEq)]
pub(crate) struct ClassContents {
    pub(crate) header: ClassHeader,
    pub(crate) register: Register,
    /// Soonest due first.
    pub(crate) assignments: Vec<SetAssignment>,
}

/// What makes a folder a class.
#[derive(Clone, PartialEq)]
pub(crate) struct ClassHeader {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Hashed against a glance at the file, and no more than that.
    pub(crate) pin: Option<Id>,
}

/// An assignment that the class has been set.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetAssignment {
    pub file_name: String,
    pub assignment: Assignment,
}

impl ClassContents {
    pub(crate) fn assignments(&self) -> impl Iterator<Item = &Assignment> + Clone {
        self.assignments.iter().map(|set| &set.assignment)
    }
}

impl ClassHeader {
    pub(crate) fn hash_of_pin(&self, pin: &str) -> Id {
        stable_hash(&format!("{}{}", self.id, pin.trim()))
    }
}
