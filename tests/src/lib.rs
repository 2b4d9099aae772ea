//! Scenarios that cross crates, and the built plugin in real hosts.

#[cfg(target_os = "linux")]
pub mod display;
mod rig;
pub mod tour;

pub use rig::{Rig, SAMPLE_RATE, TestShell};
