//! Who is in a class, and what the teacher has decided about their work.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use game::assignment::Task;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::copies::oddity;
use super::editions::Edition;
use super::{Class, Error};
use crate::identity::{self, Name, Person};
use crate::names::first_free;
use crate::roster::{PUPIL_LIMIT, TEXT_LIMIT};
use crate::store::{self, Entry, Id};
use crate::text::tidied;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
        /// A hash of the name on them, since two classes can have one desk.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<Id>,
    },
    Voided {
        sitting: Id,
        void: bool,
    },
    Moved {
        sitting: Id,
        to: Id,
    },
    Set(Edition),
    /// The sitting counts for this task, whichever it names.
    Credited {
        sitting: Id,
        task: Task,
    },
    /// The teacher's time zone, as a due date ends.
    Zone {
        due: Date,
        utc_offset_seconds: i32,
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
    pub(super) moved: BTreeMap<Id, Id>,
    #[serde(default)]
    pub(super) matched_names: BTreeMap<Id, Id>,
    /// Oldest first.
    #[serde(default)]
    pub(super) editions: Vec<Edition>,
    #[serde(default)]
    pub(super) credited: BTreeMap<Id, Task>,
    #[serde(default)]
    pub(super) utc_offsets_seconds: BTreeMap<Date, i32>,
}

impl Register {
    fn of(notes: impl Iterator<Item = Note>, removed: BTreeSet<Id>) -> Self {
        let mut register = Self {
            removed,
            ..Self::default()
        };
        let mut places = HashMap::new();
        for note in notes {
            match note {
                Note::Pupil(pupil) if register.removed.contains(&pupil.key) => {}
                Note::Pupil(pupil) => {
                    let [id, name] = [pupil.id, pupil.name].map(|it| tidied(&it));
                    let pupil = Pupil { id, name, ..pupil };
                    let place = *places.entry(pupil.key).or_insert(register.pupils.len());
                    match register.pupils.get_mut(place) {
                        Some(known) => *known = pupil,
                        None => register.pupils.push(pupil),
                    }
                }
                Note::Matched { desk, pupil, name } => {
                    register.matched.insert(desk, pupil);
                    register.matched_names.extend(name.map(|it| (desk, it)));
                }
                Note::Voided {
                    sitting,
                    void: true,
                } => drop(register.voided.insert(sitting)),
                Note::Voided { sitting, .. } => drop(register.voided.remove(&sitting)),
                Note::Moved { sitting, to } => drop(register.moved.insert(sitting, to)),
                Note::Set(edition) => register.editions.push(edition),
                Note::Credited { sitting, task } => drop(register.credited.insert(sitting, task)),
                Note::Zone {
                    due,
                    utc_offset_seconds,
                } => {
                    (register.utc_offsets_seconds.entry(due)).or_insert(utc_offset_seconds);
                }
            }
        }
        register
    }
}

impl Class {
    pub(super) fn read_register(&mut self) -> Result<(), Error> {
        let mut removed = BTreeSet::new();
        for folder in self.folders_called("results")? {
            let mut tombstones = store::list(&folder)?;
            tombstones.retain(|path| path.name().contains(".deleted"));
            removed.extend(
                tombstones
                    .iter()
                    .filter_map(|it| store::layout::id_in_name(it)),
            );
        }
        let mut entries = Vec::new();
        for folder in self.folders_called("register")? {
            let mut contents = store::read::<Note>(&folder);
            entries.append(&mut contents.entries);
            for damage in contents.damage {
                if damage.is_unreadable() {
                    self.unread = Some(damage.to_string());
                }
                self.complain(damage.to_string());
            }
            for problem in store::list(&folder)?.iter().filter_map(|it| oddity(it)) {
                self.complain(problem);
            }
        }
        entries.sort_by_key(Entry::position);
        entries.dedup_by_key(|entry| entry.position());
        self.register = Register::of(entries.into_iter().map(|it| it.record), removed);
        Ok(())
    }

    /// Nothing is decided about who is who while some of the names cannot be read.
    pub(super) fn check_register(&self) -> Result<(), Error> {
        self.unread.clone().map(Error::Unread).map_or(Ok(()), Err)
    }

    pub(super) fn note(&mut self, notes: impl IntoIterator<Item = Note>) -> Result<(), Error> {
        let (own, notes) = (self.folder.join("register"), Vec::from_iter(notes));
        if notes.is_empty() {
            return Ok(());
        }
        self.check_register()?;
        // A note must come after those in a renamed folder too.
        for copy in &self.folders_called("register")?[1..] {
            store::merge(&own, store::read_raw(copy)?.entries)?;
        }
        store::append(&own, self.clock.now(), notes)?;
        self.read_register()
    }

    /// The first pupil of this name, however it is capitalised or spaced.
    pub fn pupil_called(&self, name: &str) -> Option<&Pupil> {
        let squeezed = |name| Name::new(name).key().replace(' ', "");
        let wanted = squeezed(name);
        self.pupils().iter().find(|it| squeezed(&it.name) == wanted)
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
            id = first_free(
                name.clone(),
                |number| format!("{name} ({number})"),
                |id| holder(id).is_none(),
            );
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
}
