use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, Versioned, Worker, file};

const LIMIT_MEGABYTES: u64 = 20;

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Reads a struct that [`save`] wrote; `None` if there is no such file.
pub fn load<T: Versioned + DeserializeOwned>(path: &Path) -> Result<Option<T>, Error> {
    match file::read_limited(path, LIMIT_MEGABYTES) {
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

pub(crate) fn to_json<T: Versioned + Serialize>(value: &T) -> std::io::Result<String> {
    let version = T::VERSION;
    Ok(serde_json::to_string_pretty(&WithVersion { version, value })? + "\n")
}

/// A settings file that is saved off the calling thread. Dropping it finishes the last save.
pub struct Document<T> {
    path: PathBuf,
    /// The file must not be replaced, since it may be sound though unreadable here.
    is_left_alone: bool,
    opening_problem: Option<String>,
    saving_problem: Arc<Mutex<Option<String>>>,
    worker: Option<Worker<T, ()>>,
}

impl<T: Versioned + Serialize + DeserializeOwned + Default + Clone + Send + 'static> Document<T> {
    /// Reads the file, or gives the default. A damaged one is set aside and named as a problem.
    pub fn open(path: &Path) -> (Self, T) {
        let mut document = Self {
            path: path.to_owned(),
            is_left_alone: false,
            opening_problem: None,
            saving_problem: Arc::default(),
            worker: None,
        };
        let value = load(path).unwrap_or_else(|error| {
            let is_bad = matches!(error, Error::Damaged { .. } | Error::TooLarge { .. });
            document.opening_problem = Some(match is_bad.then(|| set_aside(path)).flatten() {
                Some(aside) => format!("{error}. It was set aside as {}.", aside.display()),
                None => {
                    document.is_left_alone = true;
                    format!("{error}. It is left as it is, so changes will not be kept.")
                }
            });
            None
        });
        (document, value.unwrap_or_default())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Starts saving. Of several values that are waiting, only the last is written.
    pub fn save(&mut self, value: &T) {
        if self.is_left_alone {
            return;
        }
        let (path, problem) = (self.path.clone(), Arc::clone(&self.saving_problem));
        let write = move |values: Vec<T>| {
            let error = values.last().and_then(|value| save(&path, value).err());
            *problem.lock().unwrap_or_else(PoisonError::into_inner) =
                error.map(|error| error.to_string());
        };
        let worker = self.worker.get_or_insert_with(|| Worker::start(write));
        worker.ask(value.clone());
    }

    /// Blocks until the last save is done or has failed.
    pub fn flush(&mut self) {
        if let Some(worker) = &mut self.worker {
            worker.wait();
        }
    }

    /// Why the last save failed, or else what was wrong with the file when it was opened.
    pub fn problem(&self) -> Option<String> {
        let saving = self.saving_problem.lock();
        let saving = saving.unwrap_or_else(PoisonError::into_inner).clone();
        saving.or_else(|| self.opening_problem.clone())
    }
}

/// Renames a file to the first free one of `NAME.bad-1`, `NAME.bad-2` and so on.
fn set_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("bad-{number}")));
    let aside = names.find(|name| !name.exists())?;
    fs::rename(path, &aside).ok().map(|()| aside)
}
