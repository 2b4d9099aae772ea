use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Commit, FileKind, Files, Metadata};
use crate::sealing::SealingKey;

/// A file or folder, with the [`Files`] that it is among. Locations compare by their paths.
#[derive(Clone)]
pub struct Location {
    files: Arc<dyn Files>,
    path: PathBuf,
    /// Seals what is written here and opens what is read, as it does at every path made from this.
    key: Option<SealingKey>,
}

impl Location {
    pub fn new(files: Arc<dyn Files>, path: impl Into<PathBuf>) -> Self {
        let (path, key) = (path.into(), None);
        Self { files, path, key }
    }

    pub(crate) fn sealed_with(&self, key: &SealingKey) -> Self {
        let key = Some(key.clone());
        Self {
            key,
            ..self.clone()
        }
    }

    /// The same place, for the bytes as they are stored.
    pub(crate) fn without_key(&self) -> Self {
        Self::new(Arc::clone(&self.files), &self.path)
    }

    pub(crate) fn key(&self) -> Option<&SealingKey> {
        self.key.as_ref()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Another path among the same files.
    pub(crate) fn with_path(&self, path: impl Into<PathBuf>) -> Self {
        Self {
            files: Arc::clone(&self.files),
            path: path.into(),
            key: self.key.clone(),
        }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path.join(name))
    }

    /// The folder that it is in. A root is its own.
    pub fn parent(&self) -> Self {
        self.with_path(self.path.parent().unwrap_or(&self.path))
    }

    pub(crate) fn with_added_extension(&self, extension: impl AsRef<OsStr>) -> Self {
        self.with_path(self.path.with_added_extension(extension))
    }

    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.display().to_string()
    }

    /// In any letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        (self.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(extension))
    }

    pub(crate) fn files(&self) -> &dyn Files {
        &*self.files
    }

    pub(crate) fn metadata(&self) -> io::Result<Metadata> {
        self.files.metadata(&self.path)
    }

    pub fn exists(&self) -> bool {
        self.metadata().is_ok()
    }

    pub fn is_file(&self) -> bool {
        self.metadata().is_ok_and(|it| it.kind == FileKind::File)
    }

    pub fn is_folder(&self) -> bool {
        self.metadata().is_ok_and(|it| it.kind == FileKind::Folder)
    }

    /// `None` if it is not there.
    pub(crate) fn bytes(&self) -> Option<u64> {
        Some(self.metadata().ok()?.bytes)
    }

    pub(crate) fn open(&self) -> io::Result<Box<dyn Read>> {
        let stored = self.files.read_from(&self.path, 0)?;
        match &self.key {
            Some(key) => Ok(Box::new(Cursor::new(key.open(stored)?))),
            None => Ok(stored),
        }
    }

    /// All of a file that the product has just written, for a shell to hand over.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// See [`Files::draft`].
    pub(crate) fn draft(&self, contents: &mut dyn Read) -> io::Result<Commit> {
        let Some(key) = &self.key else {
            return self.files.draft(&self.path, contents);
        };
        let mut plain = Vec::new();
        contents.read_to_end(&mut plain)?;
        self.files.draft(&self.path, &mut &*key.seal(&plain)?)
    }

    pub(crate) fn resolved(&self) -> Self {
        self.with_path(self.files.resolve(&self.path))
    }

    pub(crate) fn rename_to(&self, place: &Self) -> io::Result<()> {
        self.files.rename_file(&self.path, &place.path)
    }
}

impl AsRef<Path> for Location {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

/// As a person would write it: without the mark that Windows puts before a resolved path.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.to_string_lossy();
        match path.strip_prefix(r"\\?\UNC\") {
            Some(share) => f.pad(&format!(r"\\{share}")),
            None => f.pad(path.strip_prefix(r"\\?\").unwrap_or(&path)),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Location {}
