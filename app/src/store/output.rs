//! The one way to write a file that a person has named, with `-o` or in a Save dialog.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Draft, Error, Versioned, document, file, layout};

/// What a backup says near its start.
pub(crate) const BACKUP_MARK: &str = "chordcentration-backup";

/// A place where an output can go without harm.
///
/// It is not read-only, not one of the inputs and not among the files of a data folder or a class,
/// however its path is spelt. Writing follows a link, keeps the permissions, and leaves the old
/// contents or the new. A pipe or a device is simply written to.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
}

impl Output {
    /// `inputs` are the files that the output is made from. The folder must exist.
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self, Error> {
        let output = Self::for_backup(path)?;
        let is_input = |input: &&Path| same_file::is_same_file(input, path).unwrap_or(false);
        if path.is_file() && inputs.iter().any(is_input) {
            return Err(Error::IsInput { path: path.into() });
        }
        if output.first_lines().contains(BACKUP_MARK) {
            return Err(Error::IsBackup { path: path.into() });
        }
        Ok(output)
    }

    /// As [`new`](Self::new), but an earlier backup may stand there.
    pub(crate) fn for_backup(path: &Path) -> Result<Self, Error> {
        let failed = Error::writing(path);
        refuse_own_data(path)?;
        match fs::metadata(path) {
            Ok(it) if it.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
            // Renaming asks nothing of the file, and an administrator may open any.
            Ok(it) if it.permissions().readonly() => {
                return Err(Error::ReadOnly { path: path.into() });
            }
            // It may be someone else's, or on Windows open in another program.
            Ok(it) if it.is_file() => drop(File::options().write(true).open(path).map_err(failed)?),
            Ok(_) => {}
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                let target = file::resolve(path);
                fs::metadata(target.parent().unwrap_or(&target)).map_err(failed)?;
            }
            Err(cause) => return Err(failed(cause)),
        }
        Ok(Self { path: path.into() })
    }

    /// Makes a folder for outputs, unless it would be among the files of a data folder or a class.
    pub fn make_folder(folder: &Path) -> Result<(), Error> {
        refuse_own_data(folder)?;
        fs::create_dir_all(folder).map_err(Error::writing(folder))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        file::replace(&self.path, bytes)
    }

    /// Writes a document that [`load`](super::load) reads.
    pub fn save<T: Versioned + Serialize>(&self, value: &T) -> Result<(), Error> {
        self.write(
            document::to_json(value)
                .map_err(Error::writing(&self.path))?
                .as_bytes(),
        )
    }

    /// For outputs that belong together: nothing changes until the drafts are committed.
    pub fn draft(&self, contents: impl Read) -> Result<Draft, Error> {
        Draft::new(&self.path, contents)
    }

    /// How the file that stands here begins; empty if there is none.
    pub(crate) fn first_lines(&self) -> String {
        let mut start = Vec::new();
        if let Some(Ok(file)) = self.path.is_file().then(|| File::open(&self.path)) {
            let _ = file.take(512).read_to_end(&mut start);
        }
        encoding_rs::UTF_8.decode(&start).0.into_owned()
    }
}

fn refuse_own_data(path: &Path) -> Result<(), Error> {
    match layout::owner_of(path) {
        Some(folder) => Err(Error::IsOwnData {
            path: path.into(),
            folder,
        }),
        None => Ok(()),
    }
}
