//! Scenarios that cross crates, and the built plugin in real hosts.

#[cfg(target_os = "linux")]
mod classes;
pub mod display;
mod rig;
pub mod tour;

pub use classes::{open_class, open_or_create_class};
pub use rig::{Rig, SAMPLE_RATE, TestShell};
