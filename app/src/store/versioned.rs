//! Small JSON files that carry their format's version, and are replaced whole.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, file};
use crate::platform::Location;
use crate::text::decoded;

/// A stored format. Each has a version of its own, so that one can move without the others.
///
/// Raise it when an earlier release would misread the format, keep reading the earlier versions,
/// and add a sample to `tests/samples`.
pub trait Versioned {
    /// The highest that this release reads.
    const VERSION: u32;

    /// What it is written as. A value with nothing new in it can stay open to earlier releases.
    fn version(&self) -> u32 {
        Self::VERSION
    }
}

#[derive(Serialize)]
pub(crate) struct WithVersion<T> {
    version: u32,
    #[serde(flatten)]
    value: T,
}

impl<'a, T: Versioned> WithVersion<&'a T> {
    pub(crate) fn of(value: &'a T) -> Self {
        let version = value.version();
        Self { version, value }
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// The version that a file's text says it has.
pub(crate) fn version_in(text: &str) -> Option<u32> {
    let header: Header = serde_json::from_str(&decoded(text.as_bytes())?).ok()?;
    Some(header.version)
}

/// Reads a struct that [`save`] wrote; `None` if there is no such file.
pub fn load<T: Versioned + DeserializeOwned>(file: &Location) -> Result<Option<T>, Error> {
    let bytes = file::read_own(file)?;
    bytes.map(|it| parse(file, &it)).transpose()
}

/// The same from its bytes. `file` only names it in an error.
pub(crate) fn parse<T: Versioned + DeserializeOwned>(
    file: &Location,
    bytes: &[u8],
) -> Result<T, Error> {
    let json = decoded(bytes).ok_or_else(|| Error::damaged(file, "it is not UTF-8 text"))?;
    let damaged = |cause| Error::damaged(file, cause);
    let header: Header = serde_json::from_str(&json).map_err(damaged)?;
    if header.version > T::VERSION {
        return Err(Error::Newer(file.clone()));
    }
    serde_json::from_str(&json).map_err(damaged)
}

/// Replaces `file` with a struct's fields and a version, making its folder if need be.
pub fn save<T: Versioned + Serialize>(file: &Location, value: &T) -> Result<(), Error> {
    let failed = Error::writing(file);
    (file.files().create_folder(file.parent().path())).map_err(failed)?;
    file::replace(file, to_json(value).map_err(failed)?.as_bytes())
}

pub(crate) fn to_json<T: Versioned + Serialize>(value: &T) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&WithVersion::of(value))? + "\n")
}
