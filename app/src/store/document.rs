//! A small versioned JSON file that is replaced whole.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, Versioned, file};

pub(crate) const DOCUMENT_LIMIT_MEGABYTES: u64 = 20;

#[derive(Serialize)]
pub(crate) struct WithVersion<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

impl<'a, T: Versioned> WithVersion<'a, T> {
    pub(crate) fn of(value: &'a T) -> Self {
        let version = T::VERSION;
        Self { version, value }
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Reads a struct that [`save`] wrote; `None` if there is no such file.
pub fn load<T: Versioned + DeserializeOwned>(path: &Path) -> Result<Option<T>, Error> {
    match file::read_limited(path, DOCUMENT_LIMIT_MEGABYTES) {
        Err(error) if error.is_missing() => Ok(None),
        bytes => parse(path, &bytes?).map(Some),
    }
}

/// The same from its bytes. `path` only names it in an error.
pub fn parse<T: Versioned + DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Error> {
    let json = file::without_bom(bytes);
    let damaged = |cause: serde_json::Error| Error::Damaged {
        path: path.to_owned(),
        cause: cause.to_string(),
    };
    let header: Header = serde_json::from_slice(json).map_err(damaged)?;
    if header.version > T::VERSION {
        return Err(Error::Newer { path: path.into() });
    }
    serde_json::from_slice(json).map_err(damaged)
}

/// Replaces `path` with a struct's fields and a version, as JSON, making its folder if need be.
pub fn save<T: Versioned + Serialize>(path: &Path, value: &T) -> Result<(), Error> {
    let failed = Error::writing(path);
    let json = to_json(value).map_err(failed)?;
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
    file::replace(path, json.as_bytes())
}

pub(crate) fn to_json<T: Versioned + Serialize>(value: &T) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&WithVersion::of(value))? + "\n")
}

/// Runs `change` while no other program is between reading and replacing a document of `folder`.
///
/// A drive without locks still works, and only two changes in the same instant can cross there.
pub(crate) fn in_turn<R>(folder: &Path, change: impl FnOnce() -> R) -> R {
    let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let _ = lock.as_ref().map(File::lock);
    change()
}
