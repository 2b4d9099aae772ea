//! Work on its way from a pupil to the teacher.

use std::collections::HashSet;

use crate::classroom::identity::Name;
use crate::classroom::stable_hash;
use crate::store::{Entry, Id, Raw};

pub const HAND_IN_EXTENSION: &str = "handin";

/// A copy of one log. Taking it in is a set union, so twice is the same as once.
#[derive(Debug)]
pub(crate) struct HandIn {
    pub(crate) name: String,
    /// The key that the work was done under: the pupil's own in the class's folder, and another
    /// in the folder that stands for it at home.
    pub(crate) author: Id,
    pub(crate) entries: Vec<Entry<Raw>>,
}

/// The hand-ins from one author under one name, which could not safely be given to a pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnmatchedHandIn {
    pub name: String,
    pub answers: usize,
    pub(crate) author: Id,
}

impl HandIn {
    pub(crate) fn empty(name: &str, author: Id) -> Self {
        Self {
            name: name.to_owned(),
            author,
            entries: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, entries: Vec<Entry<Raw>>) {
        let mut held: HashSet<_> = self.entries.iter().map(Entry::stamp).collect();
        let new = entries.into_iter().filter(|it| held.insert(it.stamp()));
        self.entries.extend(new);
    }

    pub(crate) fn has_same_sender(&self, other: &Self) -> bool {
        self.author == other.author && Name::new(&self.name) == Name::new(&other.name)
    }

    /// So that the register holds no name but the pupils' own.
    pub(crate) fn name_hash(&self) -> Id {
        stable_hash(&Name::new(&self.name).key())
    }
}
