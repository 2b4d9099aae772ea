//! Files that the app keeps, and files that people bring.

mod gradebook;
mod roster;
mod table;

use std::path::{Path, PathBuf};

fn sample(name: &str) -> PathBuf {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples");
    samples.join(name)
}
