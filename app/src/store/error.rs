use std::io;
use std::path::{Path, PathBuf};

/// What went wrong with a file, in words for the person using the app.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Could not read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("Could not write to {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} was written by a newer Chordcentration; update to use it", path.display())]
    Newer { path: PathBuf },
    #[error("{} is larger than the limit of {megabytes} MB", path.display())]
    TooLarge { path: PathBuf, megabytes: u64 },
    #[error("{} was deleted, so nothing more is kept there", path.display())]
    Deleted { path: PathBuf },
    #[error("{} is read-only. Choose another name", path.display())]
    ReadOnly { path: PathBuf },
    #[error("{} is what this is made from. Choose another name, so that it stays as it is", path.display())]
    IsInput { path: PathBuf },
    #[error("{} is a backup. Choose another name, so that it stays as it is", path.display())]
    IsBackup { path: PathBuf },
    #[error(
        "{} is among Chordcentration's own files in {}. Choose another place",
        path.display(),
        folder.display()
    )]
    IsOwnData { path: PathBuf, folder: PathBuf },
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Read {
            path: path.to_owned(),
            cause,
        }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Write {
            path: path.to_owned(),
            cause,
        }
    }

    /// Whether the file to be read is simply not there.
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Read { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }
}
