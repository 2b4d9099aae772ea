//! Scenarios that cross crates, and the built plugin in real hosts.

#[cfg(target_os = "linux")]
pub mod display;
pub mod ears;
mod rig;
pub mod tour;

pub use ears::{chord_root, peak};
pub use rig::{Rig, SAMPLE_RATE, TestShell};
