//! Files that the app keeps, and files that people bring.

mod backup;
mod backup_safety;
mod crashes;
mod document;
mod gradebook;
mod log;
mod output;
mod platform;
mod progress;
mod roster;
mod samples;
mod session;
mod table;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use app::platform::{Platform, on_disk};
use app::progress::Progress;
use game::topic::{Attempt, Topic};

fn sample(name: &str) -> PathBuf {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples");
    samples.join(name)
}

/// Every file under a folder, with its contents.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in app::store::list(&on_disk(folder)).unwrap() {
        if path.is_folder() {
            files.append(&mut snapshot(path.path()));
        } else {
            files.insert(path.path().to_owned(), fs::read(path).unwrap());
        }
    }
    files
}

fn copy_folder(from: &Path, to: &Path) {
    for (path, bytes) in snapshot(from) {
        let copy = to.join(path.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
}

fn opened(home: &Path) -> Progress {
    let mut progress = Progress::new(&Platform::native());
    progress.open(&on_disk(home));
    progress.flush();
    progress
}

/// An answer that can be told from others by its number of choices.
fn attempt(tag: usize) -> Attempt {
    let items = Topic::FUNCTIONS.items();
    Attempt::new(items[tag % 3], items[0], tag)
}
