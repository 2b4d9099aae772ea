//! Who is in a class, and what the teacher has decided about their work.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

use super::{Class, Error, Record, Sitting};
use crate::identity::{self, Person};
use crate::roster::{PUPIL_LIMIT, TEXT_LIMIT};
use crate::store::{self, Entry, Id};
use crate::text::tidied;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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

    pub fn person(&self) -> Person {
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

/// A line of the register's log.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Note {
    Pupil(Pupil),
    /// Hand-ins from this desk at home are this pupil's.
    Matched {
        desk: Id,
        pupil: Id,
    },
    Voided {
        sitting: Id,
        void: bool,
    },
    Moved {
        sitting: Id,
        to: Id,
    },
}

impl store::Versioned for Note {
    const VERSION: u32 = 1;
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Register {
    pub(super) pupils: Vec<Pupil>,
    pub(super) removed: BTreeSet<Id>,
    pub(super) matched: BTreeMap<Id, Id>,
    pub(super) voided: BTreeSet<Id>,
    moved: BTreeMap<Id, Id>,
}

impl Register {
    /// Whose a sitting is that was found in the log of `holder`.
    pub(super) fn owner(&self, sitting: Id, holder: Id) -> Id {
        self.moved.get(&sitting).copied().unwrap_or(holder)
    }
}

impl Class {
    pub(super) fn read_register(&mut self) -> Result<(), Error> {
        let contents = store::read::<Note>(&self.register_folder())?;
        self.problems
            .extend(contents.damage.iter().map(ToString::to_string));
        let tombstone = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            name.strip_suffix(".deleted")?.parse().ok()
        };
        let removed = store::list(&self.results())?
            .into_iter()
            .filter_map(tombstone);
        let mut register = Register {
            removed: removed.collect(),
            ..Register::default()
        };
        let mut places = HashMap::new();
        for entry in contents.entries {
            match entry.record {
                Note::Pupil(pupil) if register.removed.contains(&pupil.key) => {}
                Note::Pupil(pupil) => {
                    let place = *places.entry(pupil.key).or_insert(register.pupils.len());
                    match register.pupils.get_mut(place) {
                        Some(known) => *known = pupil,
                        None => register.pupils.push(pupil),
                    }
                }
                Note::Matched { desk, pupil } => drop(register.matched.insert(desk, pupil)),
                Note::Voided {
                    sitting,
                    void: true,
                } => drop(register.voided.insert(sitting)),
                Note::Voided { sitting, .. } => drop(register.voided.remove(&sitting)),
                Note::Moved { sitting, to } => drop(register.moved.insert(sitting, to)),
            }
        }
        self.register = register;
        Ok(())
    }

    pub(super) fn note(&mut self, notes: impl IntoIterator<Item = Note>) -> Result<(), Error> {
        store::append(&self.register_folder(), notes)?;
        self.read_register()
    }

    fn register_folder(&self) -> PathBuf {
        self.folder.join("register")
    }

    /// Corrects the pupil with this `key`, or adds one. The `id` may be empty.
    pub fn put_pupil(&mut self, key: Option<Id>, id: &str, name: &str) -> Result<Id, Error> {
        let [mut id, name] = [id, name].map(tidied);
        if name.is_empty()
            || [&id, &name]
                .iter()
                .any(|it| it.chars().count() > TEXT_LIMIT)
        {
            return Err(Error::Name);
        }
        let others = || self.pupils().iter().filter(|it| Some(it.key) != key);
        let holder = |id: &str| others().find(|it| it.id == id);
        if id.is_empty() {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut stand_ins = std::iter::once(name.clone()).chain(numbered);
            id = stand_ins.find(|id| holder(id).is_none()).unwrap_or(id);
        } else if let Some(Pupil { name, .. }) = holder(&id).cloned() {
            return Err(Error::SameId { id, name });
        }
        let key = match key {
            Some(key) => self.pupil(key)?.key,
            None if others().count() >= PUPIL_LIMIT => {
                return Err(Error::TooManyPupils(others().count() + 1));
            }
            // Two children called Sam, each at home, must not get one key.
            None => Id::random(),
        };
        self.note([Note::Pupil(Pupil { key, id, name })])?;
        Ok(key)
    }

    /// Erases a pupil's results, name and id, and leaves only a tombstone with their key.
    pub fn remove_pupil(&mut self, key: Id) -> Result<(), Error> {
        // What was moved to others may have gained answers here since.
        for (&sitting, &to) in &self.register.moved {
            if to != key && self.pupil(to).is_ok() {
                self.copy_sitting(sitting, key, to)?;
            }
        }
        store::delete(&self.results_of(key))?;
        let is_theirs = |line: &&[u8]| {
            let note = serde_json::from_slice::<Entry<Note>>(line).map(|entry| entry.record);
            matches!(note, Ok(Note::Pupil(pupil)) if pupil.key == key)
        };
        // The register's files are written once and whole, so no writer has one open.
        for path in store::list(&self.register_folder())? {
            let bytes = fs::read(&path).map_err(store::Error::reading(&path))?;
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            let kept = lines
                .filter(|line| !is_theirs(line))
                .collect::<Vec<_>>()
                .concat();
            if kept != bytes {
                store::replace(&path, &kept)?;
            }
        }
        self.read_register()
    }

    /// A void attempt counts for nothing, until it is restored.
    pub fn set_void(&mut self, sitting: Id, void: bool) -> Result<(), Error> {
        self.note([Note::Voided { sitting, void }])
    }

    /// Gives an attempt to another pupil. It is copied, so it outlives the removal of the first.
    pub fn move_sitting(&mut self, sitting: &Sitting, from: Id, to: Id) -> Result<(), Error> {
        let to = self.pupil(to)?.key;
        self.copy_sitting(sitting.id, from, to)?;
        let (desk, sitting) = (sitting.desk, sitting.id);
        // The teacher had matched a hand-in to the wrong pupil.
        let was_matched = self.register.matched.get(&desk) == Some(&from);
        let rematch = was_matched.then_some(Note::Matched { desk, pupil: to });
        self.note([Note::Moved { sitting, to }].into_iter().chain(rematch))
    }

    fn copy_sitting(&self, sitting: Id, from: Id, to: Id) -> Result<(), Error> {
        let mut entries = store::read_raw(&self.results_of(from))?.entries;
        entries.retain(|entry| {
            let entry = entry.parse::<Record>();
            entry.is_some_and(|entry| entry.record.sitting() == sitting)
        });
        store::merge(&self.results_of(to), entries)?;
        Ok(())
    }
}
