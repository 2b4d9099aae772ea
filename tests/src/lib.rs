//! Scenarios that cross crates, and the built plugin in real hosts.

mod ears;
mod rig;
pub mod tour;

pub use ears::{chord_root, peak};
pub use rig::{Rig, SAMPLE_RATE, TestShell};
