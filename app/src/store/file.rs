use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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

/// Writes a file so that a crash leaves the old contents or the new, never a mixture.
///
/// Its folder must exist: a missing one may be a drive that is not plugged in.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let failed = Error::writing(path);
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        // Renaming over a pipe or a device would put a plain file in its place.
        return fs::write(path, bytes).map_err(failed);
    }
    let draft = target.with_file_name(format!(".{}.tmp", Id::random()));
    create(&draft, bytes).map_err(failed)?;
    fs::rename(&draft, &target).map_err(|cause| {
        let _ = fs::remove_file(&draft);
        failed(cause)
    })?;
    sync_name(&target);
    Ok(())
}

/// Makes a new, synced file, or leaves nothing behind.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| {
        let _ = fs::remove_file(path);
    })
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
