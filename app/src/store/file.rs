use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Component, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Error, Id};

/// Reads a whole file, refusing one over the limit before reading it.
pub(crate) fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>, Error> {
    let limit = megabytes * 1_000_000;
    let failed = Error::reading(path);
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() <= limit {
        // A pipe has no length, so the limit is checked again on what comes.
        let mut bytes = Vec::new();
        let length = file.take(limit + 1).read_to_end(&mut bytes);
        if length.map_err(failed)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(Error::TooLarge {
        path: path.to_owned(),
        megabytes,
    })
}

/// Writes one of the product's own files so that a crash leaves the old contents or the new, with
/// the permissions that it had. A file that a person names is an [`Output`](super::Output).
///
/// Its folder must exist: a missing one may be a drive that is not plugged in.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Draft::new(path, bytes)?.commit()
}

/// New contents for a file, or for the one that it links to. Dropping it leaves nothing behind.
#[must_use]
pub struct Draft {
    path: PathBuf,
    /// `None` for a pipe or a device, which has had its contents already: renaming over it would
    /// put a plain file in its place.
    file: Option<AtomicWriteFile>,
}

impl Draft {
    pub(super) fn new(path: &Path, mut contents: impl Read) -> Result<Self, Error> {
        let failed = Error::writing(path);
        let mut file = None;
        let written = if path.exists() && !path.is_file() {
            io::copy(&mut contents, &mut File::create(path).map_err(failed)?)
        } else {
            let file = file.insert(AtomicWriteFile::open(resolve(path)).map_err(failed)?);
            io::copy(&mut contents, file.as_file_mut())
        };
        let path = path.to_owned();
        written.map(|_| Self { path, file }).map_err(failed)
    }

    pub fn commit(self) -> Result<(), Error> {
        let committed = self.file.map_or(Ok(()), AtomicWriteFile::commit);
        committed.map_err(Error::writing(&self.path))
    }
}

/// Where `path` leads with every link followed, whether or not anything is there yet.
pub(super) fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(next);
    }
    let mut resolved = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = fs::canonicalize(&resolved).unwrap_or(resolved);
            }
            root => resolved.push(root),
        }
    }
    resolved
}

/// Makes a new, synced file, which appears whole or not at all.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".{}.tmp", Id::random()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Syncs the folder that lists `path`. Windows and some network drives cannot, which is no fault.
pub(super) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// What is in a folder, by name; nothing if it is not there.
///
/// Hidden files are left out: they are drafts, or the `._` companions that macOS puts on a stick.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let failed = Error::reading(folder);
    let listing = match fs::read_dir(folder).map_err(failed) {
        Err(error) if error.is_missing() => return Ok(Vec::new()),
        listing => listing?,
    };
    let mut paths = Vec::new();
    for found in listing {
        let found = found.map_err(failed)?;
        if !found.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(found.path());
        }
    }
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// UTF-8 without the mark that Notepad may put first.
pub(super) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)
}
