//! The file in which work reaches the teacher.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Error, Pupil};
use crate::platform::Location;
use crate::roster::TEXT_LIMIT;
use crate::store::{self, Entry, Id, Output, Raw};
use crate::text::tidied;

pub const HAND_IN_EXTENSION: &str = "handin";
pub(super) const LIMIT_MEGABYTES: u64 = 20;

/// A copy of one log. Taking it in is a set union, so twice is the same as once.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct HandIn {
    pub(super) name: String,
    /// The pupil's key: in the class's own folder, or in the one that stands for it at home.
    pub(super) desk: Id,
    pub(super) entries: Vec<Entry<Raw>>,
}

impl store::Versioned for HandIn {
    const VERSION: u32 = 1;
}

impl HandIn {
    /// From the `bytes` of the file at `path`.
    pub(super) fn parse(path: &Location, bytes: &[u8]) -> Result<Self, Error> {
        let unsound = |cause| Error::NotAHandIn {
            path: path.clone(),
            cause,
        };
        match store::parse::<Self>(path, bytes) {
            Ok(it) if it.name.chars().count() > TEXT_LIMIT => Err(unsound(Error::Name.to_string())),
            Ok(it) => Ok(Self {
                name: tidied(&it.name),
                ..it
            }),
            Err(store::Error::Damaged { cause, .. }) => Err(unsound(cause)),
            Err(error) => Err(error.into()),
        }
    }

    pub(super) fn add(&mut self, entries: Vec<Entry<Raw>>) {
        let mut held: HashSet<_> = self.entries.iter().map(Entry::stamp).collect();
        self.entries
            .extend(entries.into_iter().filter(|it| held.insert(it.stamp())));
    }
}

/// Writes all that `logs` hold of a pupil's work to one file.
pub(super) fn write(pupil: &Pupil, logs: &[Location], path: &Location) -> Result<(), Error> {
    let mut hand_in = HandIn {
        name: pupil.name.clone(),
        desk: pupil.key,
        entries: Vec::new(),
    };
    for log in logs {
        hand_in.add(store::read_raw(log)?.entries);
    }
    if hand_in.entries.is_empty() {
        return Err(Error::NothingToHandIn);
    }
    Ok(Output::new(path, &[])?.save(&hand_in)?)
}
