use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};

use super::appender::EXTENSION;
use super::entry::{LINE_LIMIT, VERSION};
use super::{Entry, Error, file, is_deleted};

/// A last line that has stood unfinished for this long is reported: its writer was cut off.
const PATIENCE: Duration = Duration::from_secs(10);

/// Lines of one file that were skipped. Everything around them was read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    pub path: PathBuf,
    /// The first of them, counting from 1.
    pub line: u64,
    pub count: u64,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, line) = (self.path.display(), self.line);
        match self.count {
            1 => write!(f, "Line {line} of {path} is damaged and was skipped"),
            count => write!(
                f,
                "{count} lines of {path}, from line {line}, are damaged and were skipped"
            ),
        }
    }
}

/// Follows the files in a log's folder, reading each byte once.
pub(super) struct Reader {
    folder: PathBuf,
    files: BTreeMap<PathBuf, Bookmark>,
    /// The highest counter seen, on unknown records too.
    pub(super) counter: u64,
    pub(super) unknown: usize,
    /// Whether entries in a newer format are passed on, for copying.
    pub(super) takes_any_version: bool,
}

#[derive(Default)]
struct Bookmark {
    offset: u64,
    lines: u64,
    first_damaged_line: Option<u64>,
    damaged_lines: u64,
    torn: bool,
}

impl Reader {
    pub(super) fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            files: BTreeMap::new(),
            counter: 0,
            unknown: 0,
            takes_any_version: false,
        }
    }

    /// Adds what is new to `entries`, unsorted. A file that cannot be read does not stop the others.
    pub(super) fn refresh<R: DeserializeOwned>(
        &mut self,
        entries: &mut Vec<Entry<R>>,
    ) -> Result<(), Error> {
        if is_deleted(&self.folder) {
            return Ok(());
        }
        let mut outcome = Ok(());
        for path in files_in(&self.folder)? {
            let mut bookmark = self.files.remove(&path).unwrap_or_default();
            let read = bookmark.read_on(&path, |line| self.take(line, entries));
            match read.map_err(Error::reading(&path)) {
                Err(error) if error.is_missing() => continue,
                read => outcome = outcome.and(read),
            }
            self.files.insert(path, bookmark);
        }
        outcome
    }

    /// Whether the line is an entry, known or not.
    fn take<R: DeserializeOwned>(&mut self, line: &[u8], entries: &mut Vec<Entry<R>>) -> bool {
        if let Ok(entry) = serde_json::from_slice::<Entry<R>>(line) {
            self.counter = self.counter.max(entry.counter);
            if entry.version == VERSION || self.takes_any_version {
                entries.push(entry);
                return true;
            }
        } else if let Ok(unknown) = serde_json::from_slice::<Entry<IgnoredAny>>(line) {
            self.counter = self.counter.max(unknown.counter);
        } else {
            return false;
        }
        self.unknown += 1;
        true
    }

    pub(super) fn damage(&self) -> Vec<Damage> {
        let damage = |(path, bookmark): (&PathBuf, &Bookmark)| {
            let count = bookmark.damaged_lines + u64::from(bookmark.torn);
            (count > 0).then(|| Damage {
                path: path.clone(),
                line: bookmark.first_damaged_line.unwrap_or(bookmark.lines + 1),
                count,
            })
        };
        self.files.iter().filter_map(damage).collect()
    }
}

impl Bookmark {
    fn read_on(&mut self, path: &Path, mut take: impl FnMut(&[u8]) -> bool) -> io::Result<()> {
        let metadata = fs::metadata(path)?;
        if metadata.len() == self.offset || !metadata.is_file() {
            return Ok(());
        }
        if metadata.len() < self.offset {
            // A sync tool put an older copy back. What comes twice is dropped later.
            *self = Self::default();
        }
        let mut file = BufReader::new(File::open(path)?);
        file.seek(SeekFrom::Start(self.offset))?;
        self.torn = false;
        let mut line = Vec::new();
        loop {
            line.clear();
            let mut within_limit = file.by_ref().take(LINE_LIMIT as u64);
            let mut length = within_limit.read_until(b'\n', &mut line)?;
            if length == 0 {
                return Ok(());
            }
            let ended = line.ends_with(b"\n");
            let too_long = length == LINE_LIMIT && !ended;
            if too_long {
                length += file.skip_until(b'\n')?;
            }
            let text = file::without_bom(&line).trim_ascii();
            let sound = !too_long && (text.is_empty() || take(text));
            if !sound && !ended && !too_long {
                let age = metadata.modified().ok().and_then(|at| at.elapsed().ok());
                self.torn = age.is_some_and(|age| age > PATIENCE);
                return Ok(());
            }
            if !sound {
                self.first_damaged_line.get_or_insert(self.lines + 1);
                self.damaged_lines += 1;
            }
            self.offset += length as u64;
            self.lines += u64::from(ended || too_long);
        }
    }
}

/// The files of a log. A folder that is not there yet is an empty log.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = file::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|end| end == EXTENSION));
    Ok(paths)
}
