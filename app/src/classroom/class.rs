//! A class and its folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::register::Register;
use super::{Error, Filed, Pupil};
use crate::store::{self, Id};

const COVER: &str = "class.json";

/// What a class folder held when it was read, but for the results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Class {
    #[serde(skip)]
    pub(super) folder: PathBuf,
    cover: Cover,
    pub(super) register: Register,
    pub(super) assignments: Vec<Filed>,
    #[serde(skip)]
    pub(super) problems: Vec<String>,
}

/// The copy that a pupil's computer keeps for when the folder is out of reach.
impl store::Versioned for Class {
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
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let cover = store::load(&folder.join(COVER))?;
        let mut class = Self {
            cover: cover.ok_or_else(|| Error::NoClass(folder.to_owned()))?,
            folder: folder.to_owned(),
            register: Register::default(),
            assignments: Vec::new(),
            problems: Vec::new(),
        };
        class.read_register()?;
        class.read_assignments()?;
        Ok(class)
    }

    /// Opens the class in `folder`, after making one called `name` if there is none.
    pub fn open_or_create(folder: &Path, name: &str) -> Result<Self, Error> {
        if !Self::is_in(folder) {
            let results = folder.join("results");
            fs::create_dir_all(results).map_err(store::Error::writing(folder))?;
            let (id, name) = (Id::random(), name.trim().to_owned());
            store::save(
                &folder.join(COVER),
                &Cover {
                    id,
                    name,
                    pin: None,
                },
            )?;
        }
        Self::open(folder)
    }

    pub(super) fn is_in(folder: &Path) -> bool {
        folder.join(COVER).exists()
    }

    pub fn name(&self) -> &str {
        &self.cover.name
    }

    pub fn folder(&self) -> &Path {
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
    pub fn results_of(&self, pupil: Id) -> PathBuf {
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

    pub(super) fn results(&self) -> PathBuf {
        self.folder.join("results")
    }

    pub(super) fn pupil(&self, key: Id) -> Result<&Pupil, Error> {
        let found = self.pupils().iter().find(|pupil| pupil.key == key);
        found.ok_or(Error::NoSuchPupil)
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub(super) fn hash(text: &str) -> Id {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step).into()
}
