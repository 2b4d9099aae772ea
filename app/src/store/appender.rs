use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Entry, Error, Id, entry, file, is_deleted};

const EXTENSION: &str = "jsonl";

/// Adds entries to a file in a log's folder that nobody else writes to.
pub(super) struct Appender {
    folder: PathBuf,
    makes_parents: bool,
    /// Made on the first write, and given up after a failed one, whose last line may be torn.
    file: Option<PathBuf>,
}

impl Appender {
    pub(super) fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            makes_parents: true,
            file: None,
        }
    }

    /// For a drive that may be unplugged: making its path anew would hide entries on the local disk.
    pub(super) fn removable(folder: &Path) -> Self {
        Self {
            makes_parents: false,
            ..Self::new(folder)
        }
    }

    /// Returns once the entries are written and synced.
    pub(super) fn write<R: Serialize>(&mut self, entries: &[Entry<R>]) -> Result<(), Error> {
        self.honour_tombstone()?;
        if entries.is_empty() {
            return Ok(());
        }
        let written = entry::lines(entries).and_then(|lines| self.write_lines(&lines));
        // A deletion that crossed the write must not leave the folder standing.
        self.honour_tombstone()?;
        written.map_err(Error::writing(&self.folder))
    }

    fn write_lines(&mut self, lines: &[u8]) -> io::Result<()> {
        // Opening it every time notices a file that was moved, or a drive that went and came back.
        let open = |path| Some((File::options().append(true).open(&path).ok()?, path));
        let path = match self.file.take().and_then(open) {
            Some((mut file, path)) => {
                let length = file.metadata()?.len();
                let written = file.write_all(lines).and_then(|()| file.sync_data());
                // They will all be written again, so half a line here would be a false alarm.
                written.inspect_err(|_| cut(&path, length))?;
                path
            }
            None => self.begin_file(lines)?,
        };
        self.file = Some(path);
        Ok(())
    }

    fn begin_file(&self, lines: &[u8]) -> io::Result<PathBuf> {
        if !self.makes_parents {
            fs::metadata(self.folder.parent().unwrap_or(&self.folder))?;
        }
        fs::create_dir_all(&self.folder)?;
        let path = new_file_in(&self.folder);
        file::create(&path, lines)?;
        file::sync_name(&path);
        file::sync_name(&self.folder);
        Ok(path)
    }

    fn honour_tombstone(&self) -> Result<(), Error> {
        if !is_deleted(&self.folder) {
            return Ok(());
        }
        let _ = fs::remove_dir_all(&self.folder);
        Err(Error::Deleted {
            path: self.folder.clone(),
        })
    }
}

/// On Windows a file that is open for appending cannot be cut.
fn cut(path: &Path, length: u64) {
    if let Ok(file) = File::options().write(true).open(path) {
        let _ = file.set_len(length);
    }
}

pub(super) fn new_file_in(folder: &Path) -> PathBuf {
    folder.join(format!("{}.{EXTENSION}", Id::random()))
}
