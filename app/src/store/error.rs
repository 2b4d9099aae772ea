use std::io;

use crate::platform::{Interrupted, Location};

/// What went wrong with a file, in words for the person using the app.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Could not read {path}: {cause}")]
    Read { path: Location, cause: io::Error },
    #[error("Could not write to {path}: {cause}")]
    Write { path: Location, cause: io::Error },
    #[error("{path} is damaged: {cause}")]
    Damaged { path: Location, cause: String },
    #[error("{path} was written by a newer Chordcentration; update to use it")]
    Newer { path: Location },
    #[error("{path} is larger than the limit of {megabytes} MB")]
    TooLarge { path: Location, megabytes: u64 },
    #[error("{path} was deleted, so nothing more is kept there")]
    Deleted { path: Location },
    #[error("{path} is read-only. Choose another name")]
    ReadOnly { path: Location },
    #[error("{path} is what this is made from. Choose another name, so that it stays as it is")]
    IsInput { path: Location },
    #[error("{path} is a backup. Choose another name, so that it stays as it is")]
    IsBackup { path: Location },
    #[error("{path} is among Chordcentration's own files in {folder}. Choose another place")]
    IsOwnData { path: Location, folder: Location },
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Error {
    pub(crate) fn reading(path: &Location) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Read {
            path: path.clone(),
            cause,
        }
    }

    pub(crate) fn writing(path: &Location) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Write {
            path: path.clone(),
            cause,
        }
    }

    pub(crate) fn damaged(path: &Location, cause: impl ToString) -> Self {
        let (path, cause) = (path.clone(), cause.to_string());
        Self::Damaged { path, cause }
    }

    /// Whether the file to be read is simply not there.
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Read { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }
}
