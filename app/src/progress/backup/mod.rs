//! One file that holds everything a person has.

mod contents;
mod file;
mod gathering;
mod limit;
mod restoring;

pub(crate) use contents::Backup;
pub(super) use contents::Owner;
pub use gathering::back_up;
pub use restoring::{Deleted, restore};
