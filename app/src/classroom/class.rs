//! A class and its folder.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::register::Register;
use super::{Error, Filed, Pupil};
use crate::platform::{Clock, Location};
use crate::store::{self, Id};
use crate::text::tidied;

const COVER: &str = "class.json";

/// What a class folder held when it was read, but for the results.
#[derive(Clone)]
pub struct Class {
    pub(super) folder: Location,
    /// Dates what is added to the register.
    pub(super) clock: Arc<dyn Clock>,
    cover: Cover,
    pub(super) register: Register,
    pub(super) assignments: Vec<Filed>,
    pub(super) problems: Vec<String>,
    /// Why part of the register could not be read.
    pub(super) unread: Option<String>,
}

/// The copy that a pupil's computer keeps for when the folder is out of reach.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    cover: Cover,
    register: Register,
    assignments: Vec<Filed>,
}

impl store::Versioned for Contents {
    const VERSION: u32 = 1;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Cover {
    id: Id,
    name: String,
    /// Hashed against a glance at the file, and no more than that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pin: Option<Id>,
}

impl store::Versioned for Cover {
    const VERSION: u32 = 1;
}

impl Class {
    pub fn open(folder: &Location, clock: &Arc<dyn Clock>) -> Result<Self, Error> {
        let cover = match store::load(&folder.join(COVER))? {
            Some(cover) => cover,
            None if holds_class_files(folder)? => return Err(Error::NoCover(folder.clone())),
            None => return Err(Error::NoClass(folder.clone())),
        };
        let (register, assignments) = Default::default();
        let mut class = Self::holding(
            Contents {
                cover,
                register,
                assignments,
            },
            folder,
            clock,
        );
        class.name_copies()?;
        class.read_register()?;
        class.read_assignments()?;
        Ok(class)
    }

    pub(super) fn holding(contents: Contents, folder: &Location, clock: &Arc<dyn Clock>) -> Self {
        Self {
            folder: folder.clone(),
            clock: Arc::clone(clock),
            cover: contents.cover,
            register: contents.register,
            assignments: contents.assignments,
            problems: Vec::new(),
            unread: None,
        }
    }

    pub(super) fn contents(&self) -> Contents {
        Contents {
            cover: self.cover.clone(),
            register: self.register.clone(),
            assignments: self.assignments.clone(),
        }
    }

    /// Opens the class in `folder`, after making one called `name` if there is none.
    pub fn open_or_create(
        folder: &Location,
        name: &str,
        clock: &Arc<dyn Clock>,
    ) -> Result<Self, Error> {
        if !Self::is_in(folder) {
            if holds_class_files(folder)? {
                return Err(Error::NoCover(folder.clone()));
            }
            Self::begin(folder, name)?;
        }
        Self::open(folder, clock)
    }

    /// Makes `folder` a class, under a new id.
    pub(super) fn begin(folder: &Location, name: &str) -> Result<(), Error> {
        store::create_folder(&folder.join("results"))?;
        let (id, name, pin) = (Id::random(), tidied(name), None);
        Ok(store::save(&folder.join(COVER), &Cover { id, name, pin })?)
    }

    /// What could not be read or does not belong, but for the results.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    pub(super) fn complain(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub(super) fn is_in(folder: &Location) -> bool {
        folder.join(COVER).exists()
    }

    pub fn name(&self) -> &str {
        &self.cover.name
    }

    pub fn folder(&self) -> &Location {
        &self.folder
    }

    /// In the order in which they were first imported.
    pub fn pupils(&self) -> &[Pupil] {
        &self.register.pupils
    }

    /// Soonest due first.
    pub fn assignments(&self) -> &[Filed] {
        &self.assignments
    }

    /// The log of a pupil's [`Record`](super::Record)s.
    pub fn results_of(&self, pupil: Id) -> Location {
        self.results().join(pupil.to_string())
    }

    pub(crate) fn has_pin(&self) -> bool {
        self.cover.pin.is_some()
    }

    pub(super) fn opens_with(&self, pin: &str) -> bool {
        self.cover.pin.is_none_or(|it| it == self.hashed(pin))
    }

    /// An empty `pin` takes the lock off.
    pub(super) fn set_pin(&mut self, pin: &str) -> Result<(), Error> {
        self.cover.pin = (!pin.trim().is_empty()).then(|| self.hashed(pin));
        Ok(store::save(&self.folder.join(COVER), &self.cover)?)
    }

    fn hashed(&self, pin: &str) -> Id {
        hash(&format!("{}{}", self.cover.id, pin.trim()))
    }

    pub(super) fn id(&self) -> Id {
        self.cover.id
    }

    pub(super) fn results(&self) -> Location {
        self.folder.join("results")
    }

    pub(super) fn pupil(&self, key: Id) -> Result<&Pupil, Error> {
        let found = self.pupils().iter().find(|pupil| pupil.key == key);
        found.ok_or(Error::NoSuchPupil)
    }
}

/// Whether there are pupils or results in a folder, as opposed to a teacher's own files.
fn holds_class_files(folder: &Location) -> Result<bool, Error> {
    for part in ["register", "results"].map(|it| folder.join(it)) {
        let has_key = |path: &Location| store::layout::id_in_name(path).is_some();
        if part.is_folder() && store::list(&part)?.iter().any(has_key) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub(super) fn hash(text: &str) -> Id {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish().into()
}
