//! A person's own patches: one small JSON file each, in one folder.

use std::path::{Path, PathBuf};

use dsp::{Param, Patch};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::store;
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
    #[error("There is no file at {}", .0.display())]
    Missing(PathBuf),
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

impl store::Versioned for NamedPatch {
    const VERSION: u32 = 1;
}

impl NamedPatch {
    pub fn new(name: &str, patch: Patch) -> Result<Self, Error> {
        let name = tidied(name);
        let fits = (1..=NAME_LIMIT).contains(&name.chars().count());
        let patch = patch.clamped();
        let is_edit = false;
        fits.then_some(Self {
            name,
            patch,
            is_edit,
        })
        .ok_or(Error::Name)
    }

    /// A setting that the file leaves out takes its default; one out of range, the nearest value.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let file: Self = store::load(path)?.ok_or_else(|| Error::Missing(path.to_owned()))?;
        let named = Self::new(&file.name, file.patch).map_err(|cause| {
            let (path, cause) = (path.to_owned(), cause.to_string());
            store::Error::Damaged { path, cause }
        })?;
        let is_edit = file.is_edit;
        Ok(Self { is_edit, ..named })
    }

    /// Writes it to a file that the person has named.
    pub fn export(&self, path: &Path) -> Result<(), Error> {
        Ok(store::Output::new(path, &[])?.save(self)?)
    }

    /// Safe on every system: the prefix keeps it from being hidden, or one of Windows' devices.
    pub fn file_name(&self) -> String {
        self.numbered_file_name(1)
    }

    fn numbered_file_name(&self, number: usize) -> String {
        let plain = self
            .name
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "-");
        match number {
            1 => format!("patch-{plain}.{EXTENSION}"),
            _ => format!("patch-{plain}-{number}.{EXTENSION}"),
        }
    }
}

/// A host rounds the values that it is given, so they come back a hair different.
pub(crate) fn sounds_like(one: &Patch, other: &Patch) -> bool {
    Param::ALL.iter().all(|param| {
        let position = |patch| param.scale().position(param.get(patch));
        (position(one) - position(other)).abs() < 5e-4
    })
}

/// The patches in a folder, as they were when it was last read.
#[derive(Debug, Default)]
pub struct Library {
    folder: Option<PathBuf>,
    files: Vec<(PathBuf, NamedPatch)>,
    problems: Vec<String>,
}

impl Library {
    /// Reads nothing until [`refresh`](Self::refresh).
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: Some(folder.to_owned()),
            ..Self::default()
        }
    }

    /// Reads the folder again, since another instance may have saved to it.
    pub fn refresh(&mut self) {
        let Some(folder) = &self.folder else { return };
        (self.files, self.problems) = Default::default();
        let paths = store::list(folder).unwrap_or_else(|error| {
            self.problems.push(error.to_string());
            Vec::new()
        });
        let is_patch = |path: &PathBuf| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        };
        for path in paths.into_iter().filter(is_patch) {
            match NamedPatch::read(&path) {
                Ok(patch) => self.files.push((path, patch)),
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
        self.path_of(name).is_some()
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
        let name = |number: usize| {
            let end = format!("{MARK}{number})");
            let start: String = origin.chars().take(NAME_LIMIT - end.len()).collect();
            tidied(&(start + &end))
        };
        let free = (1..).map(name).find(|name| !self.has(name));
        self.write(&NamedPatch {
            is_edit: true,
            ..NamedPatch::new(&free.unwrap_or_default(), patch)?
        })
    }

    fn write(&mut self, patch: &NamedPatch) -> Result<(), Error> {
        let folder = self.folder.as_ref().ok_or(Error::NoFolder)?;
        let mut paths = (1..).map(|number| folder.join(patch.numbered_file_name(number)));
        let path = self
            .path_of(&patch.name)
            .cloned()
            .or_else(|| paths.find(|path| !path.exists()));
        store::save(&path.ok_or(Error::NoFolder)?, patch)?;
        self.refresh();
        Ok(())
    }

    pub fn delete(&mut self, patch: &NamedPatch) -> Result<(), Error> {
        let is_it = |other: &NamedPatch| {
            other.name == patch.name && sounds_like(&other.patch, &patch.patch)
        };
        if let Some((path, _)) = self.files.iter().find(|(_, other)| is_it(other)) {
            std::fs::remove_file(path).map_err(store::Error::writing(path))?;
        }
        self.refresh();
        Ok(())
    }

    fn path_of(&self, name: &str) -> Option<&PathBuf> {
        let (path, _) = self
            .files
            .iter()
            .find(|(_, patch)| patch.name.to_lowercase() == name.to_lowercase())?;
        Some(path)
    }
}
