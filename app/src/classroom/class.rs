//! A class and its folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::register::Register;
use super::{Error, Filed, Pupil};
use crate::store::{self, Id};
use crate::text::tidied;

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
    /// Why part of the register could not be read.
    #[serde(skip)]
    pub(super) unread: Option<String>,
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
            cover: match cover {
                Some(cover) => cover,
                None if holds_class_files(folder)? => {
                    return Err(Error::NoCover(folder.to_owned()));
                }
                None => return Err(Error::NoClass(folder.to_owned())),
            },
            folder: folder.to_owned(),
            register: Register::default(),
            assignments: Vec::new(),
            problems: Vec::new(),
            unread: None,
        };
        class.name_copies()?;
        class.read_register()?;
        class.read_assignments()?;
        Ok(class)
    }

    /// Opens the class in `folder`, after making one called `name` if there is none.
    pub fn open_or_create(folder: &Path, name: &str) -> Result<Self, Error> {
        if !Self::is_in(folder) {
            if holds_class_files(folder)? {
                return Err(Error::NoCover(folder.to_owned()));
            }
            Self::begin(folder, name)?;
        }
        Self::open(folder)
    }

    /// Makes `folder` a class, under a new id.
    pub(super) fn begin(folder: &Path, name: &str) -> Result<(), Error> {
        fs::create_dir_all(folder.join("results")).map_err(store::Error::writing(folder))?;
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

/// Whether there are pupils or results in a folder, as opposed to a teacher's own files.
fn holds_class_files(folder: &Path) -> Result<bool, Error> {
    for part in ["register", "results"].map(|it| folder.join(it)) {
        let has_key = |path: &PathBuf| store::layout::id_in_name(path).is_some();
        if part.is_dir() && store::list(&part)?.iter().any(has_key) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub(super) fn hash(text: &str) -> Id {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step).into()
}
