//! Files that are only in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Commit, FileKind, Files, Location, Metadata};

/// An empty folder, among files of its own.
pub fn in_memory() -> Location {
    with_only(PathBuf::new(), None)
}

/// A file that came as bytes, such as from a browser's dialog.
pub fn holding(name: &str, bytes: Vec<u8>) -> Location {
    with_only(name.into(), Some(bytes))
}

fn with_only(path: PathBuf, contents: Option<Vec<u8>>) -> Location {
    let tree = Mutex::new([(path.clone(), contents)].into());
    Location::new(Arc::new(Memory(Arc::new(tree))), path)
}

/// A folder has no contents.
type Tree = BTreeMap<PathBuf, Option<Vec<u8>>>;

struct Memory(Arc<Mutex<Tree>>);

impl Memory {
    fn with_file<R>(&self, file: &Path, act: impl FnOnce(&mut Vec<u8>) -> R) -> io::Result<R> {
        let mut tree = self.0.lock();
        let contents = tree.get_mut(file).ok_or(ErrorKind::NotFound)?;
        Ok(act(contents.as_mut().ok_or(ErrorKind::IsADirectory)?))
    }
}

impl Files for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let tree = self.0.lock();
        let contents = tree.get(path).ok_or(ErrorKind::NotFound)?.as_ref();
        Ok(Metadata {
            kind: contents.map_or(FileKind::Folder, |_| FileKind::File),
            bytes: contents.map_or(0, |it| it.len() as u64),
            is_read_only: false,
            age: None,
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.metadata(folder)?;
        let is_inside = |path: &&PathBuf| path.parent() == Some(folder);
        Ok(self.0.lock().keys().filter(is_inside).cloned().collect())
    }

    fn read_from(&self, file: &Path, offset_bytes: u64) -> io::Result<Box<dyn Read>> {
        let rest = |bytes: &mut Vec<u8>| bytes.get(offset_bytes as usize..).map(Vec::from);
        let bytes = self.with_file(file, rest)?.unwrap_or_default();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn draft(&self, file: &Path, contents: &mut dyn Read) -> io::Result<Commit> {
        self.metadata(file.parent().unwrap_or(file))?;
        let (tree, file, mut bytes) = (Arc::clone(&self.0), file.to_owned(), Vec::new());
        contents.read_to_end(&mut bytes)?;
        Ok(Box::new(move || {
            tree.lock().insert(file, Some(bytes));
            Ok(())
        }))
    }

    fn append(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.with_file(file, |contents| contents.extend(bytes))
    }

    fn rename_file(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.draft(to, &mut self.read_from(from, 0)?)?()?;
        self.remove(from)
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        let mut tree = self.0.lock();
        let is_file = |it: &Path| tree.entry(it.to_owned()).or_default().is_some();
        match folder.ancestors().any(is_file) {
            true => Err(ErrorKind::NotADirectory.into()),
            false => Ok(()),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.metadata(path)?;
        self.0.lock().retain(|other, _| !other.starts_with(path));
        Ok(())
    }
}
