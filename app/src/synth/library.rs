//! A person's own patches: one small JSON file each, in one folder.

use dsp::{Param, Patch};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::names::{file_stem, first_free};
use crate::platform::Location;
use crate::store::{self, Versioned};
use crate::text::tidied;

/// In characters.
pub const NAME_LIMIT: usize = 32;
pub const EXTENSION: &str = "json";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("A patch needs a name of 1 to {NAME_LIMIT} characters")]
    Name,
    #[error("There is no data folder to keep patches in")]
    NoFolder,
    #[error("There is no file at {0}")]
    Missing(Location),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// What a patch file holds. The name is inside it, so that any text can be a name.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedPatch {
    pub name: String,
    pub patch: Patch,
    /// Nobody saved it: it is an edited sound that was kept when loading replaced it.
    pub is_edit: bool,
}

game::stored_form! {
    struct NamedPatch {
        "name" => name: String,
        #[serde(deserialize_with = "with_any_numbers")]
        "patch" => patch: Patch,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        "is_edit" => is_edit: bool,
    }
}

/// Read from text, a number too large for an `f32` is refused; read from a value, it is infinite.
fn with_any_numbers<'de, D: Deserializer<'de>>(patch: D) -> Result<Patch, D::Error> {
    Patch::deserialize(serde_json::Value::deserialize(patch)?).map_err(D::Error::custom)
}

impl Versioned for NamedPatch {
    const VERSION: u32 = Patch::VERSION;

    fn version(&self) -> u32 {
        self.patch.version()
    }
}

impl NamedPatch {
    pub fn new(name: &str, patch: Patch) -> Result<Self, Error> {
        let name = tidied(name);
        if !(1..=NAME_LIMIT).contains(&name.chars().count()) {
            return Err(Error::Name);
        }
        Ok(Self {
            name,
            patch: patch.clamped(),
            is_edit: false,
        })
    }

    /// A setting that the file leaves out takes its default; one out of range, the nearest value.
    pub fn read(file: &Location) -> Result<Self, Error> {
        let stored: Self = store::load(file)?.ok_or_else(|| Error::Missing(file.clone()))?;
        let named = Self::new(&stored.name, stored.patch);
        let mut named = named.map_err(|cause| store::Error::damaged(file, cause))?;
        named.is_edit = stored.is_edit;
        Ok(named)
    }

    /// Writes it to a file that the person has named.
    pub fn export(&self, file: &Location) -> Result<(), Error> {
        Ok(store::Output::new(file, &[])?.save(self)?)
    }

    pub fn file_name(&self) -> String {
        format!("{}.{EXTENSION}", self.file_stem())
    }

    fn file_stem(&self) -> String {
        format!("patch-{}", file_stem(&self.name.to_lowercase(), "-"))
    }
}

/// A host rounds the values that it is given, so they come back a hair different.
pub(crate) fn sounds_like(one: &Patch, other: &Patch) -> bool {
    one.tables == other.tables
        && Param::ALL.iter().all(|param| {
            let position = |patch| param.scale().position(param.get(patch));
            (position(one) - position(other)).abs() < 5e-4
        })
}

/// The patches in a folder, as they were when it was last read.
#[derive(Debug, Default)]
pub struct Library {
    folder: Option<Location>,
    files: Vec<(Location, NamedPatch)>,
    problems: Vec<String>,
}

impl Library {
    /// Reads nothing until [`refresh`](Self::refresh).
    pub fn new(folder: &Location) -> Self {
        Self {
            folder: Some(folder.clone()),
            ..Self::default()
        }
    }

    /// Reads the folder again, since another instance may have saved to it.
    pub fn refresh(&mut self) {
        let Some(folder) = &self.folder else { return };
        (self.files, self.problems) = Default::default();
        let files = store::list(folder).unwrap_or_else(|error| {
            self.problems.push(error.to_string());
            Vec::new()
        });
        for file in files.into_iter().filter(|it| it.has_extension(EXTENSION)) {
            match NamedPatch::read(&file) {
                Ok(patch) => self.files.push((file, patch)),
                Err(error) => self.problems.push(error.to_string()),
            }
        }
        self.files
            .sort_by_cached_key(|(_, patch)| patch.name.to_lowercase());
    }

    /// In the order of their names.
    pub fn patches(&self) -> impl Iterator<Item = &NamedPatch> {
        self.files.iter().map(|(_, patch)| patch)
    }

    /// Why each file that is not listed could not be read. Those files are left as they are.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Whether saving under this name would replace a patch.
    pub fn has(&self, name: &str) -> bool {
        self.file_of(name).is_some()
    }

    /// Saves a patch, in place of any with the same name and of the kept edit that it was.
    pub fn save(&mut self, patch: &NamedPatch) -> Result<(), Error> {
        self.refresh();
        self.write(&NamedPatch {
            is_edit: false,
            ..patch.clone()
        })?;
        let was_it = |edit: &&NamedPatch| edit.is_edit && sounds_like(&edit.patch, &patch.patch);
        let edit = self.patches().find(was_it).cloned();
        edit.map_or(Ok(()), |edit| self.delete(&edit))
    }

    /// Keeps an edited sound under a new name, made from that of the patch that it began as.
    pub fn keep_edit(&mut self, origin: &str, patch: Patch) -> Result<(), Error> {
        const MARK: &str = " (edit ";
        self.refresh();
        let origin = origin.rsplit_once(MARK).map_or(origin, |(first, _)| first);
        let name = |number: u32| {
            let end = format!("{MARK}{number})");
            let start: String = origin.chars().take(NAME_LIMIT - end.len()).collect();
            tidied(&(start + &end))
        };
        let free = first_free(name(1), name, |name| !self.has(name));
        self.write(&NamedPatch {
            is_edit: true,
            ..NamedPatch::new(&free, patch)?
        })
    }

    fn write(&mut self, patch: &NamedPatch) -> Result<(), Error> {
        let folder = self.folder.as_ref().ok_or(Error::NoFolder)?;
        let numbered = |number| folder.join(format!("{}-{number}.{EXTENSION}", patch.file_stem()));
        let free = || first_free(folder.join(patch.file_name()), numbered, |it| !it.exists());
        let file = self.file_of(&patch.name).cloned().unwrap_or_else(free);
        store::save(&file, patch)?;
        self.refresh();
        Ok(())
    }

    pub fn delete(&mut self, patch: &NamedPatch) -> Result<(), Error> {
        let is_it = |other: &NamedPatch| {
            other.name == patch.name && sounds_like(&other.patch, &patch.patch)
        };
        if let Some((file, _)) = self.files.iter().find(|(_, other)| is_it(other)) {
            store::remove(file)?;
        }
        self.refresh();
        Ok(())
    }

    fn file_of(&self, name: &str) -> Option<&Location> {
        let is_called = |it: &NamedPatch| it.name.to_lowercase() == name.to_lowercase();
        Some(&self.files.iter().find(|(_, patch)| is_called(patch))?.0)
    }
}
